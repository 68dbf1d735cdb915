set(CMAKE_AUTOMOC ON)

file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
nqueens_library(nqueens_ui core show output widgets backtracking ${features} window)
target_include_directories(nqueens_ui PUBLIC .)
target_include_directories(nqueens_ui SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR} ${UCHARDET_INCLUDE_DIR})
target_link_libraries(nqueens_ui PUBLIC nqueens_solver Qt6::PrintSupport Qt6::Svg Qt6::Widgets
    PRIVATE GIF::GIF LibXml2::LibXml2 ${LIBZIP_LIBRARY} ${UCHARDET_LIBRARY} Iconv::Iconv)
target_precompile_headers(nqueens_ui PRIVATE <QtWidgets>)

# The files under resources/ are built in, so a new theme or listing needs no other change.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/(desktop|languages)/")
qt_add_resources(nqueens_ui resources
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
include(${PROJECT_SOURCE_DIR}/resources/languages/languages.cmake)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(nqueens_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
