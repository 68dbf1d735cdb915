#pragma once

#include "backtracking/stage.h"
#include "features/solutions/solutionbrowser.h"

namespace nqueens {

class SolutionDetail;
class SolutionGrid;

// Brings the solutions that a file, a note or the view names into the grid, and selects them.
class SolutionFinder final : public QObject
{
    Q_OBJECT

public:
    SolutionFinder(Stage &stage, SolutionBrowser &browser, SolutionGrid &grid,
                   const SolutionDetail &detail);

    bool canList(const Goal &solution) const;
    void showNumber(Count number);

private:
    void showSolutions(const std::vector<Queens> &solutions);
    void showImage(const SolutionBrowser::Entry &image);
    void followSelected();
    void followClasses();
    void followNote();

    Stage &m_stage;
    SolutionBrowser &m_browser;
    SolutionGrid &m_grid;
    const SolutionDetail &m_detail;
    std::optional<qsizetype> m_noteShown;
    Job m_finding;
};

} // namespace nqueens
