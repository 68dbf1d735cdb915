#pragma once

#include "core/job.h"
#include "run/search.h"

namespace nqueens {

// Counts the ways to complete a board while it is being edited, and finds hints.
class Completions final : public QObject
{
    Q_OBJECT

public:
    // A square to put a queen on or, on a board with no completion, a queen to take away.
    struct Hint
    {
        std::optional<Square> square;
        bool isRemoval = false;
    };

    explicit Completions(QObject *parent = nullptr);

    // Stops for a puzzle with conflicts.
    void count(const Puzzle &puzzle);
    void stop();
    Count found() const;
    bool isComplete() const;

    void findHint();
    bool isFindingHint() const { return m_hinting.isRunning(); }
    const std::optional<Hint> &hint() const { return m_hint; }

signals:
    void changed();

private:
    std::shared_ptr<Search> m_search;
    bool m_hasNone = false; // known without a count
    std::optional<Hint> m_hint;
    Job m_counting;
    Job m_hinting;
};

} // namespace nqueens
