add_library(nqueens_export STATIC
    animation.cpp
    datawriter.cpp
    export.cpp
    gifencoder.cpp
    layouts.cpp
    outputfile.cpp
    outputset.cpp
    pages.cpp
    request.cpp
    storyboard.cpp
    treepages.cpp
    worksheet.cpp
    worksheetpage.cpp
)
target_include_directories(nqueens_export PUBLIC .)
target_link_libraries(nqueens_export PUBLIC nqueens_paint PRIVATE Qt6::Svg GIF::GIF)
target_precompile_headers(nqueens_export PRIVATE <QtGui>)
