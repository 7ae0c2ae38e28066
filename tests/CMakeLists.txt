find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.cpp)
keep_this_platform(test_sources)
if(NOT LINUX)
    list(FILTER test_sources EXCLUDE REGEX "_linux\\.cpp$")
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_program(tests ${support_sources} ${test_sources})
# The tests themselves need no speed, and compile in half the time without it.
target_compile_options(tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O0>)
set_target_properties(tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(tests PRIVATE .)
target_include_directories(tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tests PRIVATE window Qt6::Test)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    target_link_libraries(tests PRIVATE Qt6::Network)
endif()
if(CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where wine has the Linux file system.
    set_target_properties(tests PROPERTIES CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/windows/run-under-wine)
    add_program(host-tool windows/host_tool.cpp)
    set_target_properties(host-tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(host-tool PRIVATE Qt6::Core)
endif()
set(program $<IF:$<BOOL:${WIN32}>,recursion-lab-console,recursion-lab>)
target_precompile_headers(tests PRIVATE support/testing.h support/window_driver.h <QApplication> <QSignalSpy>)
list(JOIN LUPDATE_ARGUMENTS | arguments)
target_compile_definitions(tests PRIVATE LUPDATE_COMMAND="$<TARGET_FILE:Qt6::lupdate>|${arguments}"
    PROGRAM_PATH="${drive}$<TARGET_FILE:${program}>"
    INSTRUMENTER_PATH="${drive}$<TARGET_FILE:recursion-lab-instrumenter>"
    TEST_DATA="${drive}${CMAKE_CURRENT_SOURCE_DIR}/data")

set(mocs)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE ".*/test_(.*)\\.cpp" "\\1" name ${source})
    qt_generate_moc(${source} test_${name}.moc)
    list(APPEND mocs test_${name}.moc)
    add_test(NAME ${name} COMMAND tests ${name})
endforeach()

if(LINUX AND NOT RECURSION_LAB_SANITIZE)
    get_property(objects GLOBAL PROPERTY LAYERS)
    list(APPEND objects recursion-lab recursion-lab-instrumenter)
    list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    add_test(NAME portable_calls COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-portable-calls ${CMAKE_C_COMPILER} ${objects}
        COMMAND_EXPAND_LISTS)
endif()

add_custom_target(test_mocs DEPENDS ${mocs})
add_dependencies(generated-headers test_mocs)
add_dependencies(tests test_mocs programs)

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
if(LINUX)
    add_subdirectory(benchmark EXCLUDE_FROM_ALL)
endif()
