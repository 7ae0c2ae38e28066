add_layer(controls PCH widgets LINKS look SOURCES choice_box dialogs number_field)
