add_layer(lecture PCH core LINKS files lesson
    SOURCES lecture lecture_document lecture_file lecture_storage run_cache)

file(GLOB lectures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lectures/*.rlab)
qt_add_resources(lecture lecture_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lectures})
