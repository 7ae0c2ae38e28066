add_layer(window PCH widgets
    LINKS catalogue panes
    SOURCES go_to_dialog lesson_desk main_window notice picture_saver preferences transport workspace
    FORMS about_dialog go_to_dialog main_window)
