set(CMAKE_AUTOMOC ON)

nqueens_library(nqueens_model platform base playback marking lessons)
target_include_directories(nqueens_model PUBLIC .)
target_include_directories(nqueens_model SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR} ${UCHARDET_INCLUDE_DIR})
target_link_libraries(nqueens_model PUBLIC nqueens_solver Qt6::Core
    PRIVATE LibXml2::LibXml2 ${LIBZIP_LIBRARY} ${UCHARDET_LIBRARY} Iconv::Iconv)
target_precompile_headers(nqueens_model PRIVATE <QtCore>)

# The files under resources/ are built in, so a new theme or listing needs no other change.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/(desktop|languages)/")
qt_add_resources(nqueens_model resources
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
include(${PROJECT_SOURCE_DIR}/resources/languages/languages.cmake)

nqueens_library(nqueens_drawing paint export)
target_link_libraries(nqueens_drawing PUBLIC nqueens_model Qt6::Gui PRIVATE Qt6::Svg GIF::GIF)
target_precompile_headers(nqueens_drawing PRIVATE <QtGui>)

nqueens_library(nqueens_widgets
    controls board timeline panes help gallery repair compare exporting homework notes play window)
target_link_libraries(nqueens_widgets PUBLIC nqueens_drawing Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
target_precompile_headers(nqueens_widgets PRIVATE <QtWidgets>)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(nqueens_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
