add_layer(language PCH core
    LINKS Qt6::Core translations
    SOURCES language)
