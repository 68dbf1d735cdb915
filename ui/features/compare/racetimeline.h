#pragma once

#include "features/compare/race.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// A bar of queens placed, with each side's first solution and end marked on it.
class RaceTimeline final : public QWidget
{
    Q_OBJECT

public:
    RaceTimeline(Race &race, const Appearance &appearance);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF track() const;
    double xOf(Count place) const;
    QString caption() const;
    void refresh();

    Race &m_race;
    const Appearance &m_appearance;
};

} // namespace nqueens
