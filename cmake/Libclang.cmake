# Sets CLANG_INCLUDE_DIR and CLANG_LIBRARY.

find_path(CLANG_INCLUDE_DIR clang-c/Index.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS /usr/lib/llvm-19/include /opt/homebrew/opt/llvm/include /usr/local/opt/llvm/include)
if(NOT WIN32)
    find_library(CLANG_LIBRARY NAMES clang libclang REQUIRED HINTS ${CLANG_INCLUDE_DIR}/../lib)
    return()
endif()

# Windows loads whichever libclang.dll the user has, so the build needs only the names of its functions.
file(GLOB clang_headers ${CLANG_INCLUDE_DIR}/clang-c/*.h)
set(clang_functions)
foreach(header IN LISTS clang_headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "clang_[A-Za-z0-9_]+" names "${text}")
    list(APPEND clang_functions ${names})
endforeach()
list(REMOVE_DUPLICATES clang_functions)
list(JOIN clang_functions "\n" clang_functions)
set(CLANG_LIBRARY ${CMAKE_CURRENT_BINARY_DIR}/libclang.dll.a)
file(CONFIGURE OUTPUT libclang.def CONTENT "LIBRARY libclang.dll\nEXPORTS\n${clang_functions}\n")
if(${CMAKE_CURRENT_BINARY_DIR}/libclang.def IS_NEWER_THAN ${CLANG_LIBRARY})
    execute_process(COMMAND ${CMAKE_DLLTOOL} -m i386:x86-64 -d libclang.def -l ${CLANG_LIBRARY}
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()
