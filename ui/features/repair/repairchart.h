#pragma once

#include "local/recording.h"
#include "show/axes.h"
#include "show/theme.h"

#include <QPainter>

namespace nqueens {

// A run's pairs against its steps, for the timeline and for exports.
class PairsCurve
{
public:
    static constexpr double handleRadius = 6;

    struct Look
    {
        Count now = 0;
        bool showsFuture = true;
        bool isHandleFilled = false;
    };

    // It refers to the recording for as long as it lives. A stretch of many steps shows their
    // highest.
    PairsCurve(const local::Recording &recording, Count stretches);

    // What the labels leave of an area.
    QRectF plotIn(const QRectF &area, const QFont &font) const;
    double xOf(Count step, const QRectF &plot) const;
    // In the painter's font.
    void paint(QPainter &painter, const QRectF &area, const Theme &theme, const Look &look) const;

private:
    bool hasTemperature() const;
    Axes axesOver(const QRectF &plot) const;
    QPointF pointOf(Count step, Count pairs, const QRectF &plot) const;
    void paintSteps(QPainter &painter, const QRectF &plot, Count last, const QColor &line,
                    const QColor &fill) const;
    void paintRestarts(QPainter &painter, const QRectF &plot, Count last) const;
    void paintTemperature(QPainter &painter, const QRectF &plot, Count last) const;

    const local::Recording &m_recording;
    std::vector<local::Recording::Stretch> m_stretches;
    Count m_mostPairs;
};

} // namespace nqueens
