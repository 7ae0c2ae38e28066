find_path(CLANG_INCLUDE_DIR clang-c/Index.h REQUIRED HINTS /usr/lib/llvm-19/include)
find_library(CLANG_LIBRARY NAMES clang libclang REQUIRED HINTS ${CLANG_INCLUDE_DIR}/../lib)

add_executable(recursion-lab-prober
    prober/c_layout.cpp prober/cursor.cpp prober/function_prober.cpp prober/main.cpp prober/program_prober.cpp
    prober/result_probe.cpp prober/shared_variables.cpp prober/source_file.cpp prober/translation_unit.cpp
    prober/variables.cpp)
set_target_properties(recursion-lab-prober PROPERTIES AUTOMOC OFF)
target_include_directories(recursion-lab-prober PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(recursion-lab-prober SYSTEM PRIVATE ${CLANG_INCLUDE_DIR})
target_link_libraries(recursion-lab-prober PRIVATE Qt6::Core ${CLANG_LIBRARY})

# The runtime is compiled along with each student's program. This copy is only for warnings and lint.
add_library(probe_runtime OBJECT runtime/rlab_runtime.c)
set_target_properties(probe_runtime PROPERTIES AUTOMOC OFF)

add_layer(program PCH core LINKS hanoi maze
    SOURCES compiler_errors maze_walk program_captions program_drawing program_ending program_examples program_lesson
            program_questions program_run repeat_finder spoken_moves tower_output tower_verdict trace_replay
            recorder/memory_file recorder/process_limits recorder/program_builder recorder/program_recorder
            recorder/program_trace recorder/source_files recorder/stack_check recorder/subprocess
            recorder/temporary_files recorder/toolchain)
target_link_libraries(program PRIVATE ZLIB::ZLIB)
file(GLOB runtime CONFIGURE_DEPENDS runtime/*)
qt_add_resources(program probe_files PREFIX / FILES ${runtime} BASE ${CMAKE_CURRENT_SOURCE_DIR})
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/recursion-lab)
target_compile_definitions(program PRIVATE HELPERS_FROM_PROGRAM="${helpers}")
add_dependencies(program recursion-lab-prober)

add_layer(program_stage PCH widgets LINKS program fractal_stage hanoi_stage maze_stage playback
    SOURCES heights_stage program_controls program_stage source_watcher
    FORMS program_controls program_input_dialog)

# The examples are recorded now, so that they play where there is no compiler.
set(RECURSION_LAB_EXAMPLES "" CACHE FILEPATH "The examples.cbor of another build, where this one cannot record")
set(traces ${CMAKE_CURRENT_BINARY_DIR}/examples.cbor)
if(RECURSION_LAB_EXAMPLES)
    configure_file(${RECURSION_LAB_EXAMPLES} ${traces} COPYONLY)
elseif(WIN32 OR CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "This build cannot record the examples. Set RECURSION_LAB_EXAMPLES, as the README says.")
else()
    add_executable(record-examples record_examples.cpp)
    set_target_properties(record-examples PROPERTIES AUTOMOC OFF)
    target_link_libraries(record-examples PRIVATE program files)
    set(examples ${PROJECT_SOURCE_DIR}/resources/examples)
    file(GLOB example_sources CONFIGURE_DEPENDS ${examples}/*)
    add_custom_command(OUTPUT ${traces} COMMAND record-examples ${examples} ${traces}
        DEPENDS record-examples recursion-lab-prober ${example_sources} COMMENT "Recording the examples")
endif()
set_source_files_properties(${traces} PROPERTIES GENERATED ON)
qt_add_resources(program_stage example_traces PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${traces})
