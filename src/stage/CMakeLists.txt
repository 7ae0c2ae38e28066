add_layer(stage PCH widgets LINKS controls lesson SOURCES camera lesson_controls stage)
