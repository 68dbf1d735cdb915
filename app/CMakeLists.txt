add_executable(nqueens
    commands/arguments.cpp
    commands/check.cpp
    commands/count.cpp
    commands/display.cpp
    commands/estimates.cpp
    commands/options.cpp
    commands/render.cpp
    commands/solve.cpp
    commands/stats.cpp
    commands/terminal.cpp
    commands/trace.cpp
    commands/window.cpp
    commands/worksheet.cpp
    main.cpp
)
target_link_libraries(nqueens PRIVATE nqueens_widgets)
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(nqueens REUSE_FROM nqueens_widgets)
set_target_properties(nqueens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(packaging.cmake)
