add_layer(lesson PCH core
    LINKS trace
    SOURCES lesson options seeded_random)

add_subdirectory(hanoi)
add_subdirectory(fractal)
add_subdirectory(maze)

add_layer(catalogue PCH widgets
    LINKS hanoi_stage fractal_stage maze_stage
    SOURCES catalogue)
