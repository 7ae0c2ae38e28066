add_layer(panes PCH widgets
    LINKS playback stage
    SOURCES caption_pane code_layout code_pane counters_pane output_pane pane row_view stack_pane
            stage_view timeline)
