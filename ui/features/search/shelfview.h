#pragma once

#include "backtracking/playback.h"
#include "backtracking/shelf.h"
#include "core/job.h"
#include "widgets/appearance.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

namespace nqueens {

// The shelf of the solutions found by the step that is shown. A click on one goes to it.
class ShelfView final : public QWidget
{
    Q_OBJECT

public:
    ShelfView(Playback &playback, const Appearance &appearance);

    const ShelfLayout &shelf() const { return m_shelf; }
    const ShelvedBoards &boards() const { return m_boards; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    ShelfLayout layoutFor(Count found) const;
    std::vector<Count> missingFrom(const ShelfLayout &shelf) const;
    std::optional<Count> numberAt(QPointF point) const;
    void follow();
    void showFound(Count found);

    Playback &m_playback;
    const Appearance &m_appearance;
    ShelfLayout m_shelf;
    ShelvedBoards m_boards;
    Count m_shown = 0; // It lags while boards are being found.
    Count m_marked = 0;
    QTimer m_rest;
    Job m_finding;
};

} // namespace nqueens
