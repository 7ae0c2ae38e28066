add_layer(look PCH widgets
    LINKS trace resources Qt6::Widgets Qt6::Svg
    SOURCES drawing picture theme widget_style)
