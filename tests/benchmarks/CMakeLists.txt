set(CMAKE_AUTOMOC OFF)
# As the precompiled header was built.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

add_library(baseline STATIC EXCLUDE_FROM_ALL baseline.cpp)
target_compile_options(baseline PRIVATE -O2 -march=native)

add_executable(benchmark EXCLUDE_FROM_ALL follow.cpp machinecode.cpp main.cpp marking.cpp measure.cpp
    methods.cpp solver.cpp window.cpp ../support/program.cpp ../support/sim65.cpp)
target_include_directories(benchmark PRIVATE ..)
target_link_libraries(benchmark PRIVATE baseline nqueens_ui)
target_precompile_headers(benchmark REUSE_FROM nqueens_ui)
add_dependencies(benchmark nqueens)
