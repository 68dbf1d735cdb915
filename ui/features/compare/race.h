#pragma once

#include "core/job.h"
#include "features/compare/standing.h"
#include "run/worker.h"
#include "show/transport.h"

namespace nqueens {

// What a race shows once each side has placed `place` queens.
Standing standingAt(const Puzzle &puzzle, const Rivals &rivals, Count place, const Task &task);

// Two searches of one puzzle that move together. Its place is the number of queens that each has
// placed; one more than the slower needs is the end.
class Race final : public Transport
{
    Q_OBJECT

public:
    // The places of a side's results, as far as they are known.
    struct Results
    {
        std::optional<Count> first;
        std::optional<Count> end;
    };

    Race();

    // The puzzle is as the searches see it. It starts over unless nothing has changed.
    void set(const Puzzle &puzzle, const Rivals &rivals);

    const Standing &standing() const { return m_standing; }
    Count place() const override { return m_place; }
    Count destination() const override { return m_wanted != unlimited ? m_wanted : m_place; }
    bool isAtEnd() const override { return m_standing.isOver(); }
    // The end, or the furthest place known while that is not.
    Count length() const override;
    Results resultsOf(int side) const;
    bool isPlaying() const override { return m_isPlaying; }
    bool isMoving() const override { return m_isPlaying || isBusy(); }
    bool isBusy() const { return m_asked.has_value() || m_finding.isRunning(); }

    bool has(Move move) const override;
    void make(Move move) override;
    void goTo(Count place) override;
    void play() override;
    void pause() override;
    // Also stops the work in the background, until the next set().
    void rest();

signals:
    // With another puzzle or another method.
    void restarted();

private:
    struct Side
    {
        std::shared_ptr<Search> search;
        Step step;
        std::optional<Count> first;
        std::optional<Step> answer;
        Worker worker;
        Job studying;
    };

    void nextSolution();
    void previousSolution();
    void study(Side &side);
    void ask();
    void tick();
    void keepPace();
    void show();
    void noteFirstSolutions();

    std::array<Side, 2> m_sides;
    Standing m_standing;
    Count m_place = 0;
    Count m_wanted = 0;
    std::optional<Count> m_asked;

    bool m_isPlaying = false;
    bool m_isResting = false;
    Count m_stride = 1; // the most queens that the workers manage in a frame
    double m_askedAt = 0;
    Count m_playsUntil = unlimited;
    Job m_finding;
};

} // namespace nqueens
