add_layer(fractal PCH core
    LINKS lesson
    SOURCES broken_fractal fractal_captions fractal_lesson fractal_questions fractal_run fractal_shape
            fractal_solver)

add_layer(fractal_stage PCH widgets
    LINKS fractal stage
    SOURCES fractal_axes fractal_controls fractal_outline fractal_stage
    FORMS fractal_controls)
