add_layer(lesson PCH core
    LINKS practice
    SOURCES lesson options)

add_subdirectory(hanoi)
add_subdirectory(fractal)
add_subdirectory(maze)
add_subdirectory(program)

add_layer(catalogue PCH widgets
    LINKS hanoi_stage fractal_stage maze_stage program_stage
    SOURCES catalogue)
