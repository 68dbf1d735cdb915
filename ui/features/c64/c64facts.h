#pragma once

#include "backtracking/playback.h"
#include "c64/model.h"

namespace nqueens {

// In seconds, for the same search.
struct C64Times
{
    double originalBasic = 0;
    std::optional<double> machineCode;
    double thisComputer = 0;
};

// What the C64 screen shows beyond the step itself. Whatever is not known is left out.
struct C64Facts
{
    std::optional<C64Reading> reading;
    std::vector<Square> lastSolution; // stays on the screen above the closing summary
    std::optional<C64Times> times;    // at the end of a run in the window
};

// Gathers the facts for the playback's step, in the background and only while it is enabled.
class C64Tracker final : public QObject
{
    Q_OBJECT

public:
    explicit C64Tracker(Playback &playback, QObject *parent = nullptr);

    void setEnabled(bool enabled);
    C64Facts facts() const;
    // At the end of a run, the times as a sentence. Otherwise empty.
    QString comparison() const;

signals:
    void changed();

private:
    void restart();
    void measureEnd();

    Playback &m_playback;
    bool m_isEnabled = false;
    std::shared_ptr<C64Ledger> m_ledger;
    std::optional<C64Facts> m_end;
    Job m_filling;
    Job m_measuring;
};

// The last solution of a search that is built to its end, if it has one.
std::vector<Square> lastSolution(Search &search, const Task &task);

} // namespace nqueens
