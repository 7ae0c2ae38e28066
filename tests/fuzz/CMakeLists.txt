# It links only under the fuzz preset, but the lint sees it under any.
add_executable(maze-reader-fuzzer maze_reader_fuzzer.cpp)
target_link_libraries(maze-reader-fuzzer PRIVATE maze)
target_link_options(maze-reader-fuzzer PRIVATE -fsanitize=fuzzer)
