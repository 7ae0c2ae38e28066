add_layer(controls PCH widgets LINKS look SOURCES dialogs number_field)
