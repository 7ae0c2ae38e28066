# Each layer may use only those that it links. docs/architecture.md explains them.
set(resources ${PROJECT_SOURCE_DIR}/resources)

# No widgets from here on. Qt Gui is there for QUndoStack and for reading pictures of mazes.
add_layer(core FOLDERS core LINKS Qt6::Core)
include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
add_layer(trace FOLDERS trace trace/computed trace/recorded trace/tree LINKS core)
add_subdirectory(tracing)
add_layer(lesson FOLDERS lessons practice LINKS trace)
add_layer(session FOLDERS lecture playback session LINKS lesson Qt6::Gui)
add_layer(hanoi FOLDERS lessons/hanoi/model LINKS lesson)
add_layer(fractal FOLDERS lessons/fractal/model LINKS lesson)
add_layer(comparison FOLDERS lessons/comparison/model LINKS lesson)
add_layer(maze FOLDERS lessons/maze/model lessons/maze/model/files LINKS session)
# In a batch, GCC inlines the explorer into traverseMaze(), and a million calls then take twice the stack.
if(NOT RECURSION_LAB_LINT)
    set_source_files_properties(lessons/maze/model/maze_solver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# This layer must never link the recorder, so that no option can start a program.
add_layer(program FOLDERS lessons/program/model lessons/program/model/data lessons/program/model/moves
    LINKS hanoi maze tracing)
add_layer(runner FOLDERS lessons/program/runner LINKS program recorder)
add_layer(marking FOLDERS marking marking/reports marking/submissions LINKS runner PkgConfig::ZIP)

add_layer(widgets WIDGETS FOLDERS ui/theme ui/widgets ui/stage LINKS session Qt6::Widgets Qt6::Svg)
add_layer(panes WIDGETS FOLDERS ui/panes ui/panes/code ui/panes/timeline ui/panes/tree ui/run_view LINKS widgets)
add_layer(catalogue WIDGETS
    FOLDERS lessons/catalogue lessons/hanoi/ui lessons/fractal/ui lessons/maze/ui lessons/program/ui
        lessons/program/ui/data lessons/comparison/ui
    LINKS comparison fractal runner panes)
add_layer(export WIDGETS FOLDERS export export/pdf export/vector export/web export/worksheets export/writers
    LINKS panes GIF::GIF PkgConfig::ZIP ZLIB::ZLIB)
add_layer(window WIDGETS
    FOLDERS ui/dialogs ui/editor ui/marking ui/teaching ui/teaching/practise ui/teaching/present ui/window ui/window/menus
    LINKS catalogue export marking)
add_layer(cli WIDGETS FOLDERS cli LINKS window)
target_compile_definitions(cli PRIVATE RECURSION_LAB_VERSION="${PROJECT_VERSION}")

# These spend their time inside Qt or libclang, and compile a third quicker at -O1.
foreach(target lesson session runner marking widgets panes window cli recursion-lab-instrumenter)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-O1>)
endforeach()

# The target `programs` is all that a package holds.
add_custom_target(programs)
function(add_application name)
    add_program(${name} main.cpp)
    add_dependencies(${name} recursion-lab-instrumenter)
    add_dependencies(programs ${name})
    target_link_libraries(${name} PRIVATE cli)
    target_precompile_headers(${name} REUSE_FROM widgets_pch)
endfunction()

add_application(recursion-lab)
if(WIN32)
    # A double click starts the .exe, which opens no console. A terminal prefers the .com, and waits for it.
    set_target_properties(recursion-lab PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    add_application(recursion-lab-console)
    set_target_properties(recursion-lab-console PROPERTIES OUTPUT_NAME recursion-lab SUFFIX .com
        ARCHIVE_OUTPUT_NAME recursion-lab-console)
endif()

file(GLOB lectures CONFIGURE_DEPENDS ${resources}/lectures/*.rlab)
qt_add_resources(session lecture_files PREFIX / BASE ${resources} FILES ${lectures})
file(GLOB listings CONFIGURE_DEPENDS ${resources}/listings/*)
qt_add_resources(lesson listing_templates PREFIX / BASE ${resources} FILES ${listings})
qt_add_resources(marking report_template PREFIX / BASE ${resources} FILES ${resources}/marking/report.html)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(widgets theme_files PREFIX / BASE ${resources} FILES ${resources}/style.qss ${icons})
file(GLOB templates CONFIGURE_DEPENDS ${resources}/pptx/*.xml ${resources}/web/*.html ${resources}/web/*.css
    ${resources}/web/*.js)
qt_add_resources(export export_templates PREFIX / BASE ${resources} FILES ${templates})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(window manual_pages PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# The examples are recorded now, so that they play where there is no compiler.
add_program(record-examples EXCLUDE_FROM_ALL lessons/program/tools/record_examples.cpp)
target_link_libraries(record-examples PRIVATE runner)
target_precompile_headers(record-examples REUSE_FROM core_pch)
set(RECURSION_LAB_EXAMPLES "$ENV{RECURSION_LAB_EXAMPLES}" CACHE FILEPATH
    "The examples.cbor of another build, to use in place of recording them")
set(traces ${CMAKE_CURRENT_BINARY_DIR}/examples.cbor)
if(RECURSION_LAB_EXAMPLES)
    configure_file(${RECURSION_LAB_EXAMPLES} ${traces} COPYONLY)
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "A cross build cannot record the examples. Set RECURSION_LAB_EXAMPLES.")
else()
    set(examples ${PROJECT_SOURCE_DIR}/resources/examples)
    file(GLOB_RECURSE example_sources CONFIGURE_DEPENDS ${examples}/*)
    add_custom_command(OUTPUT ${traces} COMMAND record-examples ${examples} ${traces}
        DEPENDS record-examples recursion-lab-instrumenter ${example_sources} COMMENT "Recording the examples")
endif()
set_source_files_properties(${traces} PROPERTIES GENERATED ON)
qt_add_resources(catalogue example_traces PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${traces})
