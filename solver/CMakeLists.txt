nqueens_library(nqueens_solver answers base board c64 count follow index local notation run search worksheet)
# Highway compiles each of these once for every instruction set.
set(kernels base/simd.cpp count/placements.cpp index/kernel.cpp index/lookahead.cpp index/sweep.cpp
    local/start.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    # Unoptimised vector code is too slow even to test.
    target_compile_options(nqueens_solver PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()
# Otherwise newer Highways leave out the code that needs no vector instructions.
target_compile_definitions(nqueens_solver PRIVATE HWY_COMPILE_ALL_ATTAINABLE)
# The vectors of Arm's SVE and of RISC-V have no fixed size, so the kernels cannot keep them in arrays.
target_compile_definitions(nqueens_solver PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_include_directories(nqueens_solver PUBLIC .)
target_link_libraries(nqueens_solver PUBLIC Threads::Threads PRIVATE hwy::hwy hwy::hwy_contrib)
