#pragma once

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

} // namespace nqueens
