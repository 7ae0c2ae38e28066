add_layer(window PCH widgets
    LINKS catalogue panes
    SOURCES lesson_desk main_window notice picture_saver preferences transport
    FORMS about_dialog main_window)
