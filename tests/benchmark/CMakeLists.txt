add_executable(plain-hanoi plain_hanoi.cpp)
target_compile_options(plain-hanoi PRIVATE -O2)

add_executable(benchmark export_benchmarks.cpp main.cpp measure.cpp memory_benchmarks.cpp program_benchmarks.cpp
    language_benchmarks.cpp marking_benchmarks.cpp solver_benchmarks.cpp window_benchmarks.cpp
    ../support/generated_class.cpp ../support/runs.cpp ../support/window_driver.cpp)
target_include_directories(benchmark PRIVATE ..)
target_link_libraries(benchmark PRIVATE window Qt6::Test)
target_compile_definitions(benchmark PRIVATE
    PROGRAM_PATH="$<TARGET_FILE:recursion-lab>" PLAIN_HANOI_PATH="$<TARGET_FILE:plain-hanoi>")
add_dependencies(benchmark plain-hanoi recursion-lab)
