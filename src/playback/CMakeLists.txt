add_layer(playback PCH core
    LINKS lesson
    SOURCES animator output_model output_page player row_model stack_model worker)
