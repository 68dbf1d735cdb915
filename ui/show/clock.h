#pragma once

#include "search/step.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>

namespace nqueens {

// The passing of time for whatever plays: its frames, when its next move is due, and how far the
// animation of its last move has come. All times are in seconds.
class Clock final : public QTimer
{
public:
    static constexpr int frameMs = 16;

    Clock()
    {
        m_elapsed.start();
        setTimerType(Qt::PreciseTimer);
        setInterval(frameMs);
    }

    double now() const { return static_cast<double>(m_elapsed.nsecsElapsed()) / 1e9; }

    // Negative until the next move is due.
    double overdue()
    {
        // After a longer stall, such as a closed lid, playing goes on from where it was.
        constexpr double longestCatchUp = 0.5;
        m_due = std::max(m_due, now() - longestCatchUp);
        return now() - m_due;
    }
    void delay(double seconds) { m_due += seconds; }
    void setDueBetween(double soonest, double latest)
    {
        const double present = now();
        m_due = std::clamp(m_due, present + soonest, present + latest);
    }

    // Each stage takes that long, and the next move waits for the last of them.
    void animate(double seconds, int stages)
    {
        m_animationStart = now();
        m_animationSeconds = seconds * stages;
        delay(m_animationSeconds - seconds);
    }
    double fraction() const
    {
        return m_animationSeconds > 0
                   ? std::min(1.0, (now() - m_animationStart) / m_animationSeconds)
                   : 1;
    }

private:
    QElapsedTimer m_elapsed;
    double m_due = 0;
    double m_animationStart = 0;
    double m_animationSeconds = 0;
};

// The pace at which a step that was asked for by a key is animated.
constexpr double manualPace = 4;

// How long the move to a step takes at a pace. It ends well before the next begins.
constexpr double animationSeconds(double stepsPerSecond)
{
    constexpr double longest = 0.6;
    constexpr double shortestVisible = 0.03;
    const double seconds = std::min(longest, 0.7 / stepsPerSecond);
    return seconds < shortestVisible ? 0 : seconds;
}

// How long a step stays in view. At a pace that the eye can follow, a solution gets a moment.
constexpr double dwellSeconds(Event event, double stepsPerSecond)
{
    const bool lingers = event == Event::Solution && stepsPerSecond <= 30;
    return std::max(1 / stepsPerSecond, lingers ? 0.8 : 0);
}

} // namespace nqueens
