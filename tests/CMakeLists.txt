find_package(Qt6 REQUIRED COMPONENTS Test)

add_precompiled_header(tests_pch LINKS Qt6::Widgets Qt6::Test HEADERS <QApplication> <QJsonObject> <QSignalSpy> <QTest>)

add_layer(test_support PCH tests
    LINKS language window Qt6::Test
    SOURCES support/plain_recursion support/runs support/test_main support/window_driver)
target_include_directories(test_support PUBLIC .)

set(names command_line counts fractal maze maze_reader navigation player stages timeline towers window)

set(mocs)
foreach(name IN LISTS names)
    qt_generate_moc(test_${name}.cpp test_${name}.moc)
    list(APPEND mocs test_${name}.moc)
    add_executable(test_${name} test_${name}.cpp)
    add_dependencies(test_${name} test_mocs)
    target_include_directories(test_${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test_${name} PRIVATE test_support)
    target_precompile_headers(test_${name} REUSE_FROM tests_pch)
    set_target_properties(test_${name} PROPERTIES
        AUTOMOC OFF UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND test_${name})
endforeach()
add_custom_target(test_mocs DEPENDS ${mocs})
add_dependencies(generated-headers test_mocs)

add_dependencies(test_command_line recursion-lab)
target_compile_definitions(test_command_line PRIVATE PROGRAM_PATH="$<TARGET_FILE:recursion-lab>")
