#pragma once

#include "base/task.h"
#include "local/rule.h"

namespace nqueens::local {

// One run, forwards only. Step 0 is its start, and a restart is a step too.
class Run
{
public:
    // Trials of one setup differ in every random choice. The task can cancel any step.
    explicit Run(Setup setup, Task task = {}, Count trial = 0);
    Run(const Run &) = delete;
    Run &operator=(const Run &) = delete;

    const Setup &setup() const { return m_setup; }
    const Board &board() const { return m_board; }
    const RepairStep &step() const { return m_step; }
    Count number() const { return m_number; }
    int restarts() const { return m_restarts; }
    // Only once a fresh look at every queen has confirmed it.
    bool isSolved() const { return m_step.ending == Ending::Solved; }

    // False at the end.
    bool forward();
    void finish();

private:
    void takeUp(RepairStep step);
    void show(RepairStep step);
    Ending ending() const;
    double progress() const;

    Setup m_setup;
    Task m_task;
    Random m_random;
    Board m_board;
    std::unique_ptr<Rule> m_rule;
    RepairStep m_step;
    Count m_number = 0;
    Count m_sinceStart = 0;
    Count m_firstPairs;
    int m_restarts = 0;
};

} // namespace nqueens::local
