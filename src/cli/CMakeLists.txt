add_layer(cli PCH widgets
    LINKS language window
    SOURCES application commands console export_command interruption lesson_call moves_command pdf_commands
            terminal text_commands window_commands)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS RECURSION_LAB_VERSION="${PROJECT_VERSION}")
