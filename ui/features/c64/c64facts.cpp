#include "features/c64/c64facts.h"

#include "core/numbers.h"
#include "index/kernel.h"

#include "features/c64/programs.h"

namespace nqueens {
namespace {

// The quickest of a few runs: a small search is over before the processor has warmed to it.
double secondsToSearch(const Puzzle &puzzle, const Task &task)
{
    const Kernel kernel(puzzle);
    qint64 least = std::numeric_limits<qint64>::max();
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer clock;
        clock.start();
        kernel.tally({}, task);
        least = std::min(least, clock.nsecsElapsed());
    }
    return static_cast<double>(std::max<qint64>(least, 10)) / 1e9;
}

} // namespace

std::vector<Square> lastSolution(Search &search, const Task &task)
{
    const Count total = search.extent().furthest.counters.solutions;
    if (total == 0)
        return {};
    return search.position(search.seek({.solution = total}, task)).queens;
}

C64Tracker::C64Tracker(Playback &playback, QObject *parent) : QObject(parent), m_playback(playback)
{
    connect(&playback, &Playback::searchChanged, this, &C64Tracker::restart);
    connect(&playback, &Playback::stepped, this, &C64Tracker::measureEnd);
    connect(&m_filling, &Job::progressed, this, &C64Tracker::changed);
}

void C64Tracker::setEnabled(bool enabled)
{
    if (std::exchange(m_isEnabled, enabled) != enabled)
        restart();
}

void C64Tracker::restart()
{
    m_ledger.reset();
    m_end.reset();
    m_filling.cancel();
    m_measuring.cancel();
    if (m_isEnabled && m_playback.puzzle().isEmpty() && m_playback.search()->method().isPlain()) {
        m_ledger = std::make_shared<C64Ledger>(m_playback.puzzle().size());
        m_filling.start([ledger = m_ledger](const Task &task) { ledger->fill(task); }, [] {});
    }
    measureEnd();
    emit changed();
}

void C64Tracker::measureEnd()
{
    if (!m_isEnabled || !m_playback.step().isLast() || m_end || m_measuring.isRunning())
        return;
    const bool isModelled = m_ledger && m_playback.step().number() <= C64Ledger::mostSteps;
    m_measuring.start(
        [search = m_playback.search(), isModelled](const Task &task) {
            C64Facts end{.lastSolution = lastSolution(*search, task)};
            if (isModelled)
                end.times = {.machineCode = machineCodeSeconds(search->puzzle().size()),
                             .thisComputer = secondsToSearch(search->puzzle(), task)};
            return end;
        },
        [this](const C64Facts &end) {
            m_end = end;
            emit changed();
        });
}

C64Facts C64Tracker::facts() const
{
    C64Facts facts = m_playback.step().isLast() ? m_end.value_or(C64Facts{}) : C64Facts{};
    if (m_ledger)
        facts.reading = m_ledger->readingAt(m_playback.step());
    if (facts.times && facts.reading)
        facts.times->originalBasic = facts.reading->seconds;
    return facts;
}

QString C64Tracker::comparison() const
{
    if (!m_playback.step().isLast())
        return {};
    if (m_ledger && m_playback.step().number() > C64Ledger::mostSteps)
        return tr("The C64's counters and time are worked out for whole runs up to size 13.");
    const C64Facts end = facts();
    if (!end.reading || !end.times)
        return {};
    const QString basic = formatDuration(end.times->originalBasic);
    const QString own = formatDuration(end.times->thisComputer);
    return end.times->machineCode
               ? tr("Doornbos's BASIC needs %1, our machine code %2, and this computer %3.")
                     .arg(basic, formatDuration(*end.times->machineCode), own)
               : tr("Doornbos's BASIC needs %1, and this computer %2.").arg(basic, own);
}

} // namespace nqueens
