# Compiler settings, and the function that makes one layer of the program.

set(CMAKE_AUTOMOC ON CACHE BOOL "Off only for linting, which links nothing")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Fused multiply-add would make a seed's line differ between processors.
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wpedantic;-ffp-contract=off>"
                    "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Woverloaded-virtual>")

# It warns of every function that takes a temporary and returns a reference to something else.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()

# Before version 20, libc++ has std::stop_token only with this option.
if(APPLE OR CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endif()

if(RECURSION_LAB_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Qt 6.4's QList compares empty lists by handing memcmp a null pointer and no length.
    add_compile_options(-fno-sanitize=nonnull-attribute)
    # The instrumentation makes GCC warn falsely inside its own library.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # Checks that are calls, and not inline, take far less time to compile.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=address,undefined)
endif()

# A source that calls the operating system ends in _posix or _windows, and only one of the two kinds is built.
if(WIN32)
    set(PLATFORM windows)
    set(OTHER_PLATFORM posix)
    enable_language(RC)
    add_compile_definitions(NOMINMAX)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>>)
else()
    set(PLATFORM posix)
    set(OTHER_PLATFORM windows)
endif()

# Removes the other platform's files from the list in `variable`.
function(keep_this_platform variable)
    set(files ${${variable}})
    list(FILTER files EXCLUDE REGEX "_${OTHER_PLATFORM}\\.(cpp|h)$")
    set(${variable} ${files} PARENT_SCOPE)
    # The system's headers define many macros, which must not reach the other sources of a batch.
    list(FILTER files INCLUDE REGEX "_${PLATFORM}\\.cpp$")
    if(NOT RECURSION_LAB_LINT)
        set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# add_program(NAME SOURCE...)
function(add_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    if(WIN32)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
    endif()
endfunction()

# One precompiled header for the layers that see Qt Core only, and one for the rest.
function(add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

add_precompiled_header(core_pch LINKS Qt6::Core HEADERS <QCoreApplication> <QJsonObject> <QMap> <QSet>)
add_precompiled_header(widgets_pch LINKS Qt6::Widgets
    HEADERS <QApplication> <QGraphicsView> <QJsonObject> <QPainter> <QPainterPath> <QTableView> <QTimer>)

# Most of clang-tidy's time goes on Qt's headers, so it gets many layers as one file.
function(lint_together layer group)
    if(NOT TARGET lint_${group})
        add_library(lint_${group} OBJECT)
    endif()
    set_target_properties(${layer} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    get_target_property(sources ${layer} SOURCES)
    target_sources(lint_${group} PRIVATE ${sources})
    target_link_libraries(lint_${group} PRIVATE ${layer} Qt6::Gui)
    target_include_directories(lint_${group} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_definitions(lint_${group} PRIVATE $<TARGET_PROPERTY:${layer},COMPILE_DEFINITIONS>)
endfunction()

# add_layer(NAME [WIDGETS] FOLDERS ... LINKS ...)
# A static library of all the sources in those folders of src, with the forms in the same folders of forms.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "FOLDERS;LINKS")
    add_library(${name} STATIC)
    set_property(GLOBAL APPEND PROPERTY LAYERS ${name})
    set(headers)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.h ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
        keep_this_platform(sources)
        target_sources(${name} PRIVATE ${sources})
        file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/${folder}/*.ui)
        qt_wrap_ui(headers ${forms})
    endforeach()
    if(headers)
        add_custom_target(${name}_forms DEPENDS ${headers})
        add_dependencies(${name} ${name}_forms)
        add_dependencies(generated-headers ${name}_forms)
        target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${arg_LINKS})

    set(group core)
    if(arg_WIDGETS)
        set(group widgets)
    endif()
    target_precompile_headers(${name} REUSE_FROM ${group}_pch)
    if(RECURSION_LAB_LINT)
        lint_together(${name} ${group})
    endif()
endfunction()

# The generated files that sources include, which is all that clang-tidy needs built.
add_custom_target(generated-headers)
