add_layer(tracing FOLDERS tracing tracing/cpp tracing/format tracing/java tracing/process tracing/python
    tracing/replay tracing/values LINKS trace ZLIB::ZLIB)
add_layer(recorder FOLDERS tracing/recorder LINKS tracing)
if(UNIX)
    set(other_platform process/limited_process_unsupported.cpp)
else()
    set(other_platform process/limited_process_posix.cpp process/posix_limits.cpp)
endif()
set_source_files_properties(${other_platform} PROPERTIES HEADER_FILE_ONLY ON)
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/recursion-lab)
target_compile_definitions(tracing PRIVATE HELPERS_FROM_PROGRAM="${helpers}")

# The instrumenter is a program of its own, so that the application starts without libclang.
find_path(CLANG_INCLUDE_DIR clang-c/Index.h REQUIRED HINTS /usr/lib/llvm-19/include)
find_library(CLANG_LIBRARY NAMES clang libclang REQUIRED HINTS ${CLANG_INCLUDE_DIR}/../lib)
file(GLOB instrumenter CONFIGURE_DEPENDS cpp/instrumenter/*.cpp)
add_executable(recursion-lab-instrumenter ${instrumenter})
set_target_properties(recursion-lab-instrumenter PROPERTIES AUTOMOC OFF UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(recursion-lab-instrumenter PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(recursion-lab-instrumenter SYSTEM PRIVATE ${CLANG_INCLUDE_DIR})
target_link_libraries(recursion-lab-instrumenter PRIVATE Qt6::Core ${CLANG_LIBRARY})

# The runtime is linked into each student's program, so it must need nothing but the C library.
add_library(probe_runtime OBJECT cpp/runtime/rlab_runtime.c)
set_target_properties(probe_runtime PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(probe_runtime PRIVATE format cpp/probes)
target_compile_options(probe_runtime PRIVATE -O2 -g0 -ffreestanding -fexceptions -fno-sanitize=all -fno-lto
    -ftls-model=initial-exec -Wno-missing-field-initializers)
set(runtime_object ${CMAKE_CURRENT_BINARY_DIR}/rlab_runtime.o)
add_custom_command(OUTPUT ${runtime_object} DEPENDS probe_runtime $<TARGET_OBJECTS:probe_runtime>
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:probe_runtime> ${runtime_object})
file(GLOB probes CONFIGURE_DEPENDS cpp/probes/*)
foreach(file IN LISTS probes runtime_object ITEMS format/rlab_format.h)
    get_filename_component(name ${file} NAME)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(tracing runtime_files PREFIX /runtime FILES ${probes} ${runtime_object} format/rlab_format.h)
add_library(plain_runtime OBJECT cpp/runtime/rlab_plain.c)
set_target_properties(plain_runtime PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(plain_runtime PRIVATE _XOPEN_SOURCE=700)
target_compile_options(plain_runtime PRIVATE -O2 -g0 -fno-sanitize=all -fno-lto)
set(plain_object ${CMAKE_CURRENT_BINARY_DIR}/rlab_plain.o)
add_custom_command(OUTPUT ${plain_object} DEPENDS plain_runtime $<TARGET_OBJECTS:plain_runtime>
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:plain_runtime> ${plain_object})
qt_add_resources(tracing plain_files PREFIX /plain BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${plain_object})
file(GLOB habits CONFIGURE_DEPENDS cpp/habits/*)
qt_add_resources(tracing habit_files PREFIX /habits BASE cpp/habits FILES ${habits})

file(GLOB python_scripts CONFIGURE_DEPENDS python/scripts/*.py)
qt_add_resources(tracing python_files PREFIX /python BASE python/scripts FILES ${python_scripts})

find_package(Java 17 REQUIRED COMPONENTS Development)
file(GLOB java_sources CONFIGURE_DEPENDS java/instrumenter/*.java java/runtime/*.java)
set(jar ${CMAKE_CURRENT_BINARY_DIR}/rlab.jar)
add_custom_command(OUTPUT ${jar} DEPENDS ${java_sources} COMMENT "Compiling the recorder for Java"
    COMMAND ${CMAKE_COMMAND} -E rm -rf classes
    COMMAND ${Java_JAVAC_EXECUTABLE} --release 17 -encoding UTF-8 -Xlint:all -Werror -XDstringConcat=inline -d classes
        ${java_sources}
    COMMAND ${Java_JAR_EXECUTABLE} --create --no-compress --file ${jar} -C classes rlab)
set_source_files_properties(${jar} PROPERTIES QT_RESOURCE_ALIAS rlab.jar)
qt_add_resources(tracing java_files PREFIX /java FILES ${jar})
