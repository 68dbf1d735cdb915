#pragma once

#include "backtracking/playback.h"
#include "backtracking/stage.h"
#include "features/play/boardpage.h"
#include "features/play/prediction.h"
#include "widgets/announcer.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace nqueens {

class BoardView;

// The student says where the next queen goes. The page has no pane, timeline or mark that could
// give the answer away.
class PredictPage final : public BoardPage
{
    Q_OBJECT

public:
    PredictPage(Stage &stage, const Menus &menus);

    const Prediction &prediction() const { return m_prediction; }
    void setPresenting(bool isPresenting) override;
    QVariantMap savedState() const override;
    void restoreState(const QVariantMap &stored) override;

    std::any progress() const override { return m_prediction; }
    void resume(const std::any &progress) override;

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void buildCard();
    void startRound();
    void answer(std::optional<Square> square);
    void reveal();
    void refresh();

    Playback &m_playback;
    Prediction m_prediction;
    BoardView *m_board;
    QToolButton *m_backtrack;
    QToolButton *m_reveal;
    QComboBox *m_length;
    QLabel *m_progress;
    QWidget *m_outcomes;
    QLabel *m_order;
    QLabel *m_score;
    QLabel *m_summary;
    Announcer m_announcer;
};

} // namespace nqueens
