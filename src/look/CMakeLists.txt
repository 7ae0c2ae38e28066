add_layer(look PCH widgets
    LINKS trace Qt6::Widgets Qt6::Svg
    SOURCES drawing picture theme widget_style)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(look look_files PREFIX / BASE ${resources} FILES ${resources}/style.qss ${icons})
