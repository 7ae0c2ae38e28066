add_layer(window PCH widgets LINKS catalogue export language
    SOURCES appearance classroom desks detail_choices export_choices export_dialog export_preview file_menu
            focus_ring go_to_dialog help_menu lesson_desk main_window notice pane_layout picture_saver preferences
            tab_order transport window_host window_parts window_preferences workspace
            practise/choice_button practise/predictor practise/question_card practise/variations
            practise/worksheet_dialog
            present/blackout present/full_screen present/lecture_editor present/lecture_files present/lecture_panel
            present/lecture_tour present/notes_window present/presenter
    FORMS about_dialog export_dialog go_to_dialog help_dialog lecture_panel main_window notes_window question_card
          worksheet_dialog)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(window manual_pages PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
