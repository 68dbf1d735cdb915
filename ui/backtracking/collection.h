#pragma once

#include "board/queens.h"
#include "core/job.h"
#include "core/saver.h"

#include <map>
#include <set>

namespace nqueens {

// The solutions that were found by hand, as people see them, and the challenges solved. The
// settings keep both.
class Collection final : public QObject
{
    Q_OBJECT

public:
    // What a solution is to those found before it.
    enum class Novelty : std::uint8_t { New, Turn, MirrorImage, Repeat };

    explicit Collection(QObject *parent = nullptr);

    Novelty add(const Queens &solution);
    bool has(const Queens &solution) const { return m_solutions.contains(solution); }
    void markSolved(int challenge);
    const std::set<int> &solvedChallenges() const { return m_challenges; }
    bool isEmpty() const { return m_solutions.empty() && m_challenges.empty(); }
    void reset();

    // Finds the totals of a size, if that is quick.
    void countAll(int size);
    Count found(int size) const;
    bool hasAll(int size) const;
    // Such as "3 of 92 found, 2 of 12 classes".
    QString summary(int size) const;

signals:
    void changed();

private:
    struct Totals
    {
        Count solutions = 0;
        Count classes = 0;
    };

    void load();
    void save();
    Saver::Write nextWrite();

    std::set<Queens> m_solutions;
    std::set<int> m_challenges;
    std::map<int, Totals> m_totals;
    // Until a reset is saved, what the settings hold is out of date.
    int m_unsavedResets = 0;
    Job m_counting;
    Saver m_saver{[this] { return nextWrite(); },
                  tr("The solutions that you found could not be saved. Quit without them?")};
};

} // namespace nqueens
