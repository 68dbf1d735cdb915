add_library(nqueens_files STATIC
    checkpoint.cpp
    examiner.cpp
    lesson.cpp
    marking.cpp
    markingreport.cpp
    puzzlefile.cpp
    textfile.cpp
)
target_include_directories(nqueens_files PUBLIC .)
target_link_libraries(nqueens_files PUBLIC nqueens_playback)
target_precompile_headers(nqueens_files REUSE_FROM nqueens_playback)
