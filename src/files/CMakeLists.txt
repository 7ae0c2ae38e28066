add_layer(files PCH core
    LINKS Qt6::Core
    SOURCES recovery_file whole_file)
