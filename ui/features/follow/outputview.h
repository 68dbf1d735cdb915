#pragma once

#include "features/follow/followplayer.h"
#include "features/follow/outputpainter.h"
#include "widgets/appearance.h"
#include <QAbstractScrollArea>

namespace nqueens {

// A program's output with the current lines marked. A click on a line goes to its step.
class OutputView final : public QAbstractScrollArea
{
    Q_OBJECT

public:
    OutputView(FollowPlayer &player, const Appearance &appearance);

    MarkedLines marked() const;
    QPoint centreOf(int line) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    int linesInView() const;
    void fitRange();
    void followStep();

    FollowPlayer &m_player;
    const Appearance &m_appearance;
    int m_followedLine = 0;
};

} // namespace nqueens
