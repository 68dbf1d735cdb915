#pragma once

#include "backtracking/stage.h"
#include "backtracking/stagepage.h"
#include "features/compare/race.h"
#include "features/compare/scoreboard.h"
#include "widgets/announcer.h"
#include "widgets/page.h"

class QToolButton;

namespace nqueens {

class MethodMenu;
class RaceView;

// Two methods side by side on the search's puzzle, over the table and the chart of all of them.
// It works only while it is in view.
class ComparePage final : public StagePage
{
    Q_OBJECT

public:
    ComparePage(Stage &stage, const Menus &menus);

    const Race &race() const { return m_race; }
    const Scoreboard &scoreboard() const { return m_scoreboard; }

    void takeFocus() override;
    QWidget *bar() const override { return m_bar; }
    std::optional<Showing> showing() const override;
    ExportOffer exports() const override;
    std::optional<ExportRequest> clipping() const override;
    void goTo(const Goal &goal) override;

private:
    QToolButton *addRival(int side, QMenu &menu);
    QWidget *buildScores();
    void buildBar(const Menus &menus);
    void follow();
    Scores shownScores() const;
    void showScores();
    ExportRequest request() const;

    Race &m_race;
    Scoreboard m_scoreboard;
    std::array<MethodMenu *, 2> m_menus{};
    RaceView *m_view = nullptr;
    QWidget *m_table = nullptr;
    QWidget *m_chart = nullptr;
    QWidget *m_scores;
    QWidget *m_bar;
    Announcer m_announcer;
};

} // namespace nqueens
