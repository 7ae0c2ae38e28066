add_layer(hanoi PCH core
    LINKS lesson
    SOURCES broken_towers hand_run tower_call tower_captions tower_lesson tower_puzzle tower_questions
            tower_run tower_solver towers)

add_layer(hanoi_stage PCH widgets
    LINKS hanoi stage
    SOURCES disc_item tower_controls tower_geometry tower_grip tower_signs tower_stage
    FORMS tower_controls)
