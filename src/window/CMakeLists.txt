add_layer(window PCH widgets
    LINKS catalogue export
    SOURCES detail_choices export_choices export_dialog export_preview go_to_dialog lesson_desk main_window
            notice picture_saver preferences transport workspace
    FORMS about_dialog export_dialog go_to_dialog main_window)
