set(CMAKE_AUTOMOC ON)

add_subdirectory(playback)
add_subdirectory(files)
add_subdirectory(paint)
add_subdirectory(export)

add_library(nqueens_widgets STATIC
    board/boardview.cpp
    board/squarepicker.cpp
    dialogs/exportdialog.cpp
    dialogs/filefield.cpp
    dialogs/gotodialog.cpp
    dialogs/picturebox.cpp
    dialogs/previewdialog.cpp
    gallery/filterpanel.cpp
    gallery/gallerygrid.cpp
    gallery/gallerypage.cpp
    gallery/solutiondetail.cpp
    help/helpmenu.cpp
    mainwindow.cpp
    panes/barchart.cpp
    panes/codepane.cpp
    panes/codeview.cpp
    panes/growthchart.cpp
    panes/icicle.cpp
    panes/neartree.cpp
    panes/nodeview.cpp
    panes/pane.cpp
    panes/panecolumn.cpp
    panes/statisticspane.cpp
    panes/treepane.cpp
    shell/actions.cpp
    shell/announcer.cpp
    shell/appearance.cpp
    shell/controlbar.cpp
    shell/controls.cpp
    shell/counterstrip.cpp
    shell/exporter.cpp
    shell/exportsources.cpp
    shell/flatstyle.cpp
    shell/focus.cpp
    shell/icons.cpp
    shell/keypriority.cpp
    shell/progressstrip.cpp
    shell/prompts.cpp
    shell/searchmenu.cpp
    shell/settings.cpp
    shell/solutioncount.cpp
    shell/statuspanel.cpp
    shell/viewmenu.cpp
    shell/viewsettings.cpp
    teach/boardpage.cpp
    teach/editboard.cpp
    teach/homework.cpp
    teach/lessonfiles.cpp
    teach/lessonplayer.cpp
    teach/markingdetail.cpp
    teach/markingdialog.cpp
    teach/notebar.cpp
    teach/predictpage.cpp
    teach/presenter.cpp
    teach/puzzleeditor.cpp
    teach/recentmenu.cpp
    teach/worksheetdialog.cpp
    timeline/solutionmarks.cpp
    timeline/timeline.cpp
    workspace.cpp
)
target_include_directories(nqueens_widgets PUBLIC .)
target_link_libraries(nqueens_widgets PUBLIC nqueens_export nqueens_files Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
target_precompile_headers(nqueens_widgets PRIVATE <QtWidgets>)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(nqueens_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
