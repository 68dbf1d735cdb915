#pragma once

#include "backtracking/stage.h"
#include "core/setting.h"
#include "output/reel.h"
#include "widgets/menus.h"
#include "widgets/page.h"

namespace nqueens {

// What a feature gives to the window and to the export of a lesson.
struct Feature
{
    // The window takes them over.
    std::function<QList<Page *>(Stage &stage, const Menus &menus)> makePages;

    // For notes on this page, which would else show the search's board.
    QString page = {};
    const AnySetting *subject = nullptr; // Notes that differ in it need a reel each.
    std::function<std::unique_ptr<Reel>(const std::shared_ptr<Search> &search, const View &view,
                                        const Task &task)>
        makeReel = {};
    bool hasSteps = false; // between two notes, that are worth showing
    QString ownPane = {};  // the name of what it shows in place of a tree
};

} // namespace nqueens
