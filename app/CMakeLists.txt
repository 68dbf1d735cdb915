nqueens_library(nqueens_cli cli commands)
target_include_directories(nqueens_cli PUBLIC .)
target_link_libraries(nqueens_cli PUBLIC nqueens_ui)
target_precompile_headers(nqueens_cli REUSE_FROM nqueens_ui)

set(CMAKE_UNITY_BUILD OFF)
function(nqueens_program name)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE nqueens_cli)
    target_precompile_headers(${name} REUSE_FROM nqueens_ui)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}")
nqueens_program(nqueens)

include(packaging.cmake)
