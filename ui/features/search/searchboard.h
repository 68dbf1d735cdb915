#pragma once

#include "backtracking/playback.h"
#include "show/boardpicture.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

namespace nqueens {

// The animated board with its sentence. Where a method strikes out squares, it tells why of the one
// under the mouse, or reached with Shift and the arrow keys.
class SearchBoard final : public BoardView
{
    Q_OBJECT

public:
    SearchBoard(const Playback &playback, const Appearance &appearance);

    // In reading order. After the last comes the step's own sentence.
    void explainNextStrike();

protected:
    BoardPicture picture() const override;
    bool takesKey(const QKeyEvent &press) const override;
    bool showsCursor() const override { return false; }

    void leaveEvent(QEvent *) override { explain({}); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void explain(std::optional<Square> square);
    void refresh();

    const Playback &m_playback;
    std::optional<Square> m_explained; // until the next step
};

} // namespace nqueens
