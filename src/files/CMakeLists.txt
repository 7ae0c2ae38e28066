add_layer(files PCH core
    LINKS Qt6::Core
    SOURCES whole_file)
