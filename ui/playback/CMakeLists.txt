add_library(nqueens_playback STATIC
    c64facts.cpp
    c64prompt.cpp
    completions.cpp
    job.cpp
    listing.cpp
    narrator.cpp
    numbers.cpp
    playback.cpp
    prediction.cpp
    solutionbrowser.cpp
    speed.cpp
)
target_include_directories(nqueens_playback PUBLIC .)
target_link_libraries(nqueens_playback PUBLIC nqueens_solver Qt6::Core)
target_precompile_headers(nqueens_playback PRIVATE <QtCore>)
