# They link only under the fuzz preset, but the lint sees them under any.
foreach(reader maze lecture moves trace)
    add_executable(${reader}-fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}-fuzzer PRIVATE fractal program)
    target_link_options(${reader}-fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
