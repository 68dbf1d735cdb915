#pragma once

#include "show/stepspan.h"
#include "show/transport.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// A bar for the whole of what plays. It is no QSlider, whose positions end at two billion.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    Timeline(Transport &transport, const Appearance &appearance);

    StepSpan span() const;
    double xOf(Count step) const;
    // What the bar says of itself, if anything: progress, the limit of its reach, or the zoom.
    virtual QString remark() const;

    // Around the current step.
    void zoom(double factor);
    void showWhole();

protected:
    static constexpr double markHeight = 12;

    // In the strip above the track.
    virtual void paintMarks(QPainter &painter) const = 0;
    virtual QString description() const;
    virtual void refresh();
    QRectF track() const;
    const Theme &theme() const { return m_appearance.theme(); }
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Count stepAtX(double x) const;
    void seekTo(Count step);
    void zoomAround(Count step, double factor);
    void setZoom(double first, double length);
    void followStep();
    void paintStops(QPainter &painter) const;

    Transport &m_transport;
    const Appearance &m_appearance;
    std::optional<StepSpan> m_zoom;
};

} // namespace nqueens
