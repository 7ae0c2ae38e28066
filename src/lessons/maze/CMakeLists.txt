add_layer(maze PCH core
    LINKS lesson
    SOURCES guided_map maze maze_captions maze_editor maze_gallery maze_generator maze_interview maze_lesson maze_questions
            maze_run maze_search maze_solver files/grid_lines files/maze_families files/maze_reader
            files/maze_sheet files/maze_writer files/text_sheets files/thin_wall_sheet)
# Qt Gui decodes maze pictures, and is needed for nothing else here.
target_link_libraries(maze PRIVATE Qt6::Gui)

add_layer(maze_stage PCH widgets
    LINKS files maze stage
    SOURCES maze_controls maze_drawing maze_overview maze_stage maze_view controls/edit_bar controls/guide_bar
            controls/sheet_dialog controls/sheet_view
    FORMS maze_controls maze_edit_bar maze_guide_bar maze_sheet_dialog)
