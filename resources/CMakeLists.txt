file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
add_library(resources STATIC)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources look PREFIX / FILES style.qss ${icons})
