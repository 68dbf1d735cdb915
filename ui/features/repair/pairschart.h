#pragma once

#include "features/repair/repairchart.h"
#include "features/repair/repairplayer.h"
#include "widgets/appearance.h"

#include <QSlider>

namespace nqueens {

// The timeline of a run: its pairs against its steps.
class PairsChart final : public QSlider
{
    Q_OBJECT

public:
    PairsChart(RepairPlayer &player, const Appearance &appearance);

    double xOf(Count step) const;
    // What comes after the step shown would give away the next move.
    void setHidesFuture(bool hides);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF plot() const;
    void followStep();
    void traceRun();

    RepairPlayer &m_player;
    const Appearance &m_appearance;
    std::shared_ptr<const local::Recording> m_run;
    std::unique_ptr<PairsCurve> m_curve;
    bool m_hidesFuture = false;
};

} // namespace nqueens
