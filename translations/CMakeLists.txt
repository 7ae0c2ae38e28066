qt_add_translation(compiled recursion-lab_en.ts OPTIONS -silent)
add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations languages PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs a file only for its plural forms.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -pluralonly -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src
            ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/forms -ts recursion-lab_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
