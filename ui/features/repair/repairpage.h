#pragma once

#include "backtracking/stage.h"
#include "backtracking/stagepage.h"
#include "features/repair/repairplayer.h"
#include "widgets/announcer.h"
#include "widgets/page.h"

namespace nqueens {

class PairsChart;
class ProgressStrip;
class RepairBoard;
class RepairCode;
class RepairOptions;
class TrialsCard;

// Local search: the board beside its options, over the chart of its pairs.
class RepairPage final : public StagePage
{
    Q_OBJECT

public:
    RepairPage(Stage &stage, const Menus &menus);

    RepairPlayer &player() const { return m_player; }

    void takeFocus() override;
    QWidget *bar() const override { return m_bar; }
    QList<QWidget *> messages() const override;
    std::optional<Showing> showing() const override;
    const Transport &transport() const override { return m_player; }
    void goTo(const Goal &goal) override { m_player.goTo(goal.step); }
    Size boardSize() const override;
    void setBoardSize(int size) override;
    ExportOffer exports() const override;
    std::optional<ExportRequest> clipping() const override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    void resizeEvent(QResizeEvent *event) override;

private:
    ExportRequest requestOfSteps(Count first, std::optional<Count> count = {}) const;

    void addActions(QMenu &menu);
    void buildBar(const Menus &menus);
    void arrange();
    void enableZoom();
    void showRecording();

    void startAnother();
    void askForStart(const QString &text, const QString &problem);
    void takeStart(const QString &text);

    RepairPlayer &m_player;
    RepairBoard *m_board;
    RepairOptions *m_options = nullptr;
    RepairCode *m_code;
    TrialsCard *m_trials;
    QWidget *m_side;
    PairsChart *m_largeChart;
    QWidget *m_bar;
    ProgressStrip *m_progress;
    QAction *m_zoomIn = nullptr;
    QAction *m_zoomOut = nullptr;
    QAction *m_zoomFit = nullptr;
    QList<QWidget *> m_zoomButtons;
    Announcer m_announcer;
};

} // namespace nqueens
