add_layer(tracing FOLDERS tracing tracing/cpp tracing/format tracing/java tracing/process tracing/python
    tracing/replay tracing/values LINKS trace ZLIB::ZLIB)
target_link_libraries(tracing PRIVATE $<$<BOOL:${WIN32}>:ntdll>)
add_layer(recorder FOLDERS tracing/recorder LINKS tracing)
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/recursion-lab)
target_compile_definitions(tracing PRIVATE HELPERS_FROM_PROGRAM="${helpers}")

# The instrumenter is a program of its own, so that the application starts without libclang.
include(${PROJECT_SOURCE_DIR}/cmake/Libclang.cmake)
file(GLOB instrumenter CONFIGURE_DEPENDS cpp/instrumenter/*.cpp)
keep_this_platform(instrumenter)
add_program(recursion-lab-instrumenter ${instrumenter})
set_target_properties(recursion-lab-instrumenter PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(recursion-lab-instrumenter PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(recursion-lab-instrumenter SYSTEM PRIVATE ${CLANG_INCLUDE_DIR})
target_link_libraries(recursion-lab-instrumenter PRIVATE Qt6::Core ${CLANG_LIBRARY} ${CMAKE_DL_LIBS})

# add_runtime(NAME SOURCE PREFIX) compiles SOURCE into the resource PREFIX/NAME.o. That is linked into students'
# programs, so it must need nothing but the C library.
function(add_runtime name source prefix)
    add_library(${name} OBJECT cpp/runtime/${source})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${name} PRIVATE format cpp/probes cpp/runtime/${PLATFORM})
    target_compile_options(${name} PRIVATE -O2 -g0 -fexceptions -fno-sanitize=all -fno-lto
        $<$<BOOL:${WIN32}>:-Wno-array-bounds>) # GCC 12 misreads NtCurrentTeb().
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${name} $<TARGET_OBJECTS:${name}>
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${name}> ${object})
    qt_add_resources(tracing ${name}_object PREFIX ${prefix} BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${object})
endfunction()

add_runtime(rlab_runtime rlab_runtime.c /runtime)
target_compile_options(rlab_runtime PRIVATE -ffreestanding -ftls-model=initial-exec -Wno-missing-field-initializers)
add_runtime(rlab_plain rlab_plain.c /plain)
target_compile_definitions(rlab_plain PRIVATE _XOPEN_SOURCE=700)
if(WIN32)
    add_runtime(rlab_new windows/rlab_new.c /runtime)
endif()
file(GLOB probes CONFIGURE_DEPENDS cpp/probes/*)
foreach(file IN LISTS probes ITEMS format/rlab_format.h)
    get_filename_component(name ${file} NAME)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(tracing runtime_files PREFIX /runtime FILES ${probes} format/rlab_format.h)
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
