#pragma once

#include "backtracking/playback.h"
#include "show/stepspan.h"

namespace nqueens {

// How many solutions lie in each of the equal bins of a span, counted in the background.
class SolutionMarks final : public QObject
{
    Q_OBJECT

public:
    struct Bins
    {
        StepSpan span;
        int count = 0;
        Count reached = 0; // the index went no further in the span

        bool operator==(const Bins &) const = default;
    };

    explicit SolutionMarks(const Playback &playback, QObject *parent = nullptr);

    // The earlier marks stay until the new ones are ready.
    void request(const StepSpan &span, int binCount);

    struct Mark
    {
        Count step = 0;
        Count solutions = 0;
    };
    const std::vector<Mark> &marks() const { return m_marks; }

signals:
    void changed();

private:
    void countIfStale();

    const Playback &m_playback;
    Bins m_wanted;
    Bins m_counted;
    std::vector<Mark> m_marks;
    Job m_counting;
    QTimer m_rest;
};

} // namespace nqueens
