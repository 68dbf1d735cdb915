#pragma once

#include "export/pages.h"
#include "export/shot.h"

// For a request whose subject is a comparison.
namespace nqueens {

// One landscape page.
Pages layOutComparison(const ExportRequest &request, const Task &task);

// The two boards and their verdict, as a pane of a slide.
PaneFigure raceFigure(const Scene &scene, const Standing &standing);
// With whatever the window had not yet worked out.
Scores completeScores(const ExportRequest &request, const Task &task);

// With tabs, as a spreadsheet takes it from the clipboard.
QString tableText(const Scores &scores);

} // namespace nqueens
