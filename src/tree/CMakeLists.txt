add_layer(tree PCH core
    LINKS trace
    SOURCES call_tree tree_layout)
