add_layer(stage PCH widgets
    LINKS lesson look
    SOURCES camera lesson_controls number_field stage)
