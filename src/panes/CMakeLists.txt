add_layer(panes PCH widgets
    LINKS playback stage tree
    SOURCES caption_pane card code_layout code_pane counters_pane growth_painter growth_pane key_cursor
            line_wrap            output_pane pane row_view stack_pane stage_view timeline timeline_preview title_strip
            tree_painter tree_pane tree_pane_input view_tools)
