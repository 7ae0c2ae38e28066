# Compiles the translations into the layer core, and adds the target update-translations.

# lupdate reads only source code, so the words of the shipped lectures are written out as such.
set(lecture_texts "")
file(GLOB lectures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lectures/*.rlab)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lectures})
foreach(lecture IN LISTS lectures)
    file(READ ${lecture} json)
    string(REGEX REPLACE "\"(title|note|text|why)\": (\"[^\n]*\")" "QT_TRANSLATE_NOOP(\"Lectures\", \\2)" marked "${json}")
    string(APPEND lecture_texts "${marked}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lecture_texts.cpp "${lecture_texts}")

set(folder ${PROJECT_SOURCE_DIR}/translations)
set(translated ${folder}/recursion-lab_de.ts ${folder}/recursion-lab_es.ts ${folder}/recursion-lab_zh_CN.ts)
qt_add_translation(compiled ${folder}/recursion-lab_en.ts ${translated} OPTIONS -silent)
qt_add_resources(core translation_files PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs a file only for its plural forms.
set(LUPDATE_ARGUMENTS -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/forms ${CMAKE_CURRENT_BINARY_DIR}/lecture_texts.cpp CACHE INTERNAL "")
add_custom_target(update-translations
    COMMAND Qt6::lupdate ${LUPDATE_ARGUMENTS} -pluralonly -ts ${folder}/recursion-lab_en.ts
    COMMAND Qt6::lupdate ${LUPDATE_ARGUMENTS} -ts ${translated})
