add_layer(export PCH widgets
    LINKS files panes
    SOURCES beamer destination document_writers export_request exporter frame_layout frame_painter
            frame_writer gif_palette gif_writer mp4_writer storyboard)
target_link_libraries(export PRIVATE GIF::GIF)
