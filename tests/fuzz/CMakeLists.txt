# They link only under the fuzz preset, but the lint sees them under any.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
    string(REGEX REPLACE ".*/(.*)_fuzzer\\.cpp" "\\1-fuzzer" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE comparison fractal marking)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
