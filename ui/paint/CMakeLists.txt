add_library(nqueens_paint STATIC
    boardcanvas.cpp
    boardpainter.cpp
    c64graphics.cpp
    c64screen.cpp
    c64text.cpp
    figure.cpp
    queenshape.cpp
    stepmarks.cpp
    theme.cpp
    treelayout.cpp
    treepainter.cpp
)
target_include_directories(nqueens_paint PUBLIC .)
target_link_libraries(nqueens_paint PUBLIC nqueens_playback Qt6::Gui)
target_precompile_headers(nqueens_paint PRIVATE <QtGui>)

# The files under resources/ are built in, so a new theme or listing needs no other change.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/desktop/")
qt_add_resources(nqueens_paint resources
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
