add_layer(hanoi PCH core
    LINKS lesson
    SOURCES tower_captions tower_lesson tower_puzzle tower_run tower_solver)

add_layer(hanoi_stage PCH widgets
    LINKS hanoi stage
    SOURCES disc_item tower_controls tower_geometry tower_signs tower_stage
    FORMS tower_controls)
