find_package(Qt6 REQUIRED COMPONENTS Test)

set(names
    accessibility broken by_hand call_tree command_line counts export_dialog export_files export_formats fractal
    growth guided_maze hidden_answers languages large_runs lecture_file lecture_runs lecture_window long_text
    lost_work maze maze_editor maze_families maze_reader maze_window monkey navigation player practising presenting
    program_builds program_failures program_output program_repeats program_trace program_values program_window
    questions stages storyboard timeline towers window window_manager worksheets)

add_precompiled_header(tests_pch LINKS Qt6::Widgets Qt6::Test HEADERS <QApplication> <QJsonObject> <QSignalSpy> <QTest>)

add_executable(tests
    support/command.cpp support/exports.cpp support/painted_text.cpp support/plain_recursion.cpp
    support/programs.cpp support/runs.cpp support/testing.cpp support/window_driver.cpp)
set_target_properties(tests PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(tests PRIVATE .)
target_include_directories(tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tests PRIVATE language window Qt6::Test)
target_precompile_headers(tests REUSE_FROM tests_pch)
list(JOIN LUPDATE_ARGUMENTS | arguments)
target_compile_definitions(tests PRIVATE LUPDATE_COMMAND="$<TARGET_FILE:Qt6::lupdate>|${arguments}"
    PROGRAM_PATH="$<TARGET_FILE:recursion-lab>"
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

set(mocs)
foreach(name IN LISTS names)
    qt_generate_moc(test_${name}.cpp test_${name}.moc)
    list(APPEND mocs test_${name}.moc)
    target_sources(tests PRIVATE test_${name}.cpp)
    add_test(NAME ${name} COMMAND tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

add_custom_target(test_mocs DEPENDS ${mocs})
add_dependencies(generated-headers test_mocs)
add_dependencies(tests test_mocs recursion-lab)

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(benchmark EXCLUDE_FROM_ALL)
endif()
