#include "features/search/solutioncount.h"

#include "backtracking/nosolution.h"
#include "core/numbers.h"
#include "count/counter.h"

namespace nqueens {

SolutionCount::SolutionCount(const Playback &playback, MenuPlace place, QWidget *window)
    : QObject(window), m_playback(playback),
      m_action(addCommand(
          place,
          {"count", tr("Cou&nt the solutions"),
           tr("Count them without listing them, for sizes 19 to %1").arg(mostCountedSize)},
          [this] { start(); })),
      m_strip(new ProgressStrip(window))
{
    m_action->setIconText(tr("Count"));
    m_strip->setObjectName("countStrip");
    connect(&playback, &Playback::searchChanged, this, &SolutionCount::reset);
    connect(m_strip, &ProgressStrip::cancelled, this, &SolutionCount::reset);
    connect(&m_counting, &Job::failed, this, [this](const QString &message) {
        m_strip->showMessage(message);
        m_action->setEnabled(true);
    });
    connect(&m_counting, &Job::progressed, this, [this] {
        if (m_counting.isRunning())
            m_strip->showProgress(
                tr("Counting the solutions of size %1").arg(m_playback.puzzle().size()),
                m_counting);
    });
    reset();
}

void SolutionCount::reset()
{
    m_counting.cancel();
    const bool hasNone = isHopeless(*m_playback.search());
    m_strip->showMessage(hasNone ? sayNoSolution(m_playback.puzzle()) : QString());
    m_action->setEnabled(!hasNone && !m_playback.extent().isWithinReach
                         && m_playback.puzzle().size() <= mostCountedSize);
}

void SolutionCount::start()
{
    m_action->setEnabled(false);
    m_counting.start(
        [puzzle = m_playback.searchedPuzzle()](const Task &task) {
            return countSolutions(puzzle, task);
        },
        [this](Count solutions) {
            m_strip->showMessage(
                plural(tr, QT_TR_N_NOOP("This puzzle has %# {solution|solutions}, counted in %1."),
                       solutions)
                    .arg(formatDuration(m_counting.secondsRunning())));
            m_action->setEnabled(true);
        },
        Job::backgroundThreads());
}

} // namespace nqueens
