add_layer(cli PCH widgets
    LINKS language window
    SOURCES application check_command commands console export_command fields interruption lesson_call
            moves_command pdf_commands terminal text_commands window_commands)
target_compile_definitions(cli PRIVATE RECURSION_LAB_VERSION="${PROJECT_VERSION}")
