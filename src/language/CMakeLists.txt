add_layer(language PCH core
    LINKS Qt6::Core
    SOURCES language)

set(english ${PROJECT_SOURCE_DIR}/translations/recursion-lab_en.ts)
qt_add_translation(compiled ${english} OPTIONS -silent)
qt_add_resources(language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs a file only for its plural forms.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -pluralonly -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src
            ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/forms -ts ${english})
