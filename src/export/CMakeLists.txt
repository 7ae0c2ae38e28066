add_layer(export PCH widgets
    LINKS lecture files panes
    SOURCES beamer destination document_writers export_request exporter frame_layout frame_painter
            frame_writer gif_palette gif_writer lecture_pdf mp4_writer pdf_book pdf_job storyboard worksheet
            worksheet_pages worksheet_pdf)
target_link_libraries(export PRIVATE GIF::GIF)
