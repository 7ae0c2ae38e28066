find_package(Qt6 REQUIRED COMPONENTS Network Test)

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.cpp)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_executable(tests ${support_sources} ${test_sources})
# The tests themselves need no speed, and compile in half the time without it.
target_compile_options(tests PRIVATE -O0)
set_target_properties(tests PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(tests PRIVATE .)
target_include_directories(tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tests PRIVATE window Qt6::Network Qt6::Test)
target_precompile_headers(tests PRIVATE support/testing.h support/window_driver.h <QApplication> <QSignalSpy>)
list(JOIN LUPDATE_ARGUMENTS | arguments)
target_compile_definitions(tests PRIVATE LUPDATE_COMMAND="$<TARGET_FILE:Qt6::lupdate>|${arguments}"
    PROGRAM_PATH="$<TARGET_FILE:recursion-lab>"
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

set(mocs)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE ".*/test_(.*)\\.cpp" "\\1" name ${source})
    qt_generate_moc(${source} test_${name}.moc)
    list(APPEND mocs test_${name}.moc)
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
