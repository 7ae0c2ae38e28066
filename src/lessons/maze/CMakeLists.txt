add_layer(maze PCH core
    LINKS lesson
    SOURCES maze maze_captions maze_generator maze_lesson maze_reader maze_run maze_search maze_solver)

add_layer(maze_stage PCH widgets
    LINKS maze stage
    SOURCES maze_controls maze_drawing maze_overview maze_stage maze_view
    FORMS maze_controls)
