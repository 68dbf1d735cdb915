#pragma once

#include "features/search/solutionmarks.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// A bar for the whole search. It is no QSlider, whose positions end at two billion.
class Timeline final : public QWidget
{
    Q_OBJECT

public:
    Timeline(Playback &playback, const Appearance &appearance);

    StepSpan span() const;
    double xOf(Count step) const;
    const SolutionMarks &solutionMarks() const { return m_marks; }
    // What the bar says of itself, if anything: progress, the limit of its reach, or the zoom.
    QString remark() const;

    // Around the current step.
    void zoom(double factor);
    void showWhole();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Count wholeLength() const;
    QRectF track() const;
    Count stepAtX(double x) const;
    void seekTo(Count step);
    void zoomAround(Count step, double factor);
    void setZoom(double first, double length);
    void followStep();
    void refresh();
    void paintMarks(QPainter &painter) const;

    Playback &m_playback;
    const Appearance &m_appearance;
    std::optional<StepSpan> m_zoom;
    SolutionMarks m_marks;
};

} // namespace nqueens
