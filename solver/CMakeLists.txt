add_library(nqueens_solver STATIC
    c64/model.cpp
    c64/printout.cpp
    count/coloursplit.cpp
    count/counter.cpp
    count/placements.cpp
    index/census.cpp
    index/goal.cpp
    index/index.cpp
    index/kernel.cpp
    index/plan.cpp
    index/simd.cpp
    index/solutions.cpp
    index/sweep.cpp
    index/tree.cpp
    index/wholetree.cpp
    notation/answers.cpp
    notation/chessrecogniser.cpp
    notation/gridrecogniser.cpp
    notation/gridrows.cpp
    notation/namedpairs.cpp
    notation/numberreadings.cpp
    notation/numberrecogniser.cpp
    notation/solutionwriter.cpp
    notation/squares.cpp
    notation/stepwriter.cpp
    notation/tokens.cpp
    search/puzzle.cpp
    search/step.cpp
    search/stepper.cpp
    search/symmetry.cpp
    worker/worker.cpp
    worksheet/exercises.cpp
)
if(NOT MSVC)
    # Unoptimised vector code is too slow even to test.
    target_compile_options(nqueens_solver PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()
# Otherwise newer Highways leave out the code that needs no vector instructions.
target_compile_definitions(nqueens_solver PRIVATE HWY_COMPILE_ALL_ATTAINABLE)
target_include_directories(nqueens_solver PUBLIC .)
target_link_libraries(nqueens_solver PUBLIC Threads::Threads PRIVATE hwy::hwy hwy::hwy_contrib)
