#include "window/searchactions.h"

#include "controls/icons.h"

namespace nqueens {

SearchActions::SearchActions(Stage &stage, const Menus &menus, QObject *parent)
    : QObject(parent), m_playback(stage.playback), m_view(stage.view)
{
    addMoves(menus);
    addOptions(menus);
    connect(&m_playback, &Playback::stateChanged, this, &SearchActions::refresh);
    connect(&m_playback, &Playback::stepped, this, &SearchActions::refresh);
    refresh();
}

void SearchActions::addMoves(const Menus &menus)
{
    const auto move = [&](Section section, const ActionText &text, void (Playback::*go)()) {
        return addCommand(menus[section], text,
                          [this, id = text.id, call = std::bind_front(go, &m_playback)] {
                              showSearch();
                              if (m_mover)
                                  m_mover->make(id);
                              else
                                  call();
                          });
    };
    m_play = addCommand(menus[Section::Steps],
                        {"play", {}, tr("Play or pause the search"), {Qt::Key_Space}}, [this] {
                            showSearch();
                            if (m_mover)
                                m_mover->make("play");
                            else if (m_playback.isPlaying())
                                m_playback.pause();
                            else
                                m_playback.play();
                        });
    QAction *stepOn = move(Section::Steps,
                           {"stepOn",
                            tr("Step &on"),
                            tr("Go one step on"),
                            {Qt::Key_Right, Qt::Key_PageDown},
                            "step-on"},
                           &Playback::stepForward);
    QAction *stepBack = move(Section::Steps,
                             {"stepBack",
                              tr("Step b&ack"),
                              tr("Go one step back"),
                              {Qt::Key_Left, Qt::Key_PageUp},
                              "step-back"},
                             &Playback::stepBack);
    QAction *stepOver = move(Section::Steps,
                             {"stepOver",
                              tr("Step o&ver"),
                              tr("Skip everything that follows from the queen just placed"),
                              {Qt::Key_F10, Qt::Key_O}},
                             &Playback::stepOver);
    QAction *stepOut = move(Section::Steps,
                            {"stepOut",
                             tr("Step ou&t"),
                             tr("Finish this row and return to the one before"),
                             {Qt::SHIFT | Qt::Key_F11, Qt::Key_U}},
                            &Playback::stepOut);
    QAction *nextBacktrack = move(Section::Jumps,
                                  {"nextBacktrack",
                                   tr("Next &backtrack"),
                                   tr("Go to the next backtrack"),
                                   {Qt::Key_B},
                                   "backtrack"},
                                  &Playback::nextBacktrack);
    QAction *previousBacktrack = move(Section::Jumps,
                                      {"previousBacktrack",
                                       tr("Previous bac&ktrack"),
                                       tr("Go to the previous backtrack"),
                                       {Qt::SHIFT | Qt::Key_B}},
                                      &Playback::previousBacktrack);
    QAction *nextSolution = move(Section::Jumps,
                                 {"nextSolution",
                                  tr("Next &solution"),
                                  tr("Go to the next solution"),
                                  {Qt::Key_S},
                                  "solution"},
                                 &Playback::nextSolution);
    m_previousSolution = move(Section::Jumps,
                              {"previousSolution",
                               tr("Previous sol&ution"),
                               tr("Go to the previous solution"),
                               {Qt::SHIFT | Qt::Key_S}},
                              &Playback::previousSolution);
    QAction *restart =
        move(Section::Places,
             {"restart", tr("&Restart"), tr("Go back to the start"), {Qt::Key_Home}, "restart"},
             &Playback::restart);
    QAction *end = move(Section::Places,
                        {"end",
                         tr("&End"),
                         tr("Go to the end, or on a large board to the furthest step reached"),
                         {Qt::Key_End},
                         "end"},
                        &Playback::goToEnd);
    addCommand(menus[Section::Places],
               {"goTo",
                tr("&Go to…"),
                tr("Go to a step or a solution by its number"),
                {Qt::CTRL | Qt::Key_G},
                "go-to"},
               {});
    m_forwards = {stepOn, stepOver, stepOut, nextBacktrack, nextSolution, end};
    m_backwards = {stepBack, previousBacktrack, restart};
}

void SearchActions::addOptions(const Menus &menus)
{
    addCommand(menus[Section::Pace],
               {"changeSize",
                tr("Change the si&ze"),
                tr("Type another number of queens"),
                {Qt::CTRL | Qt::Key_L}},
               {});
    addCommand(menus[Section::Pace],
               {"faster", tr("&Faster"), tr("Play twice as fast"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { changeSpeed(1); });
    addCommand(menus[Section::Pace],
               {"slower", tr("Slo&wer"), tr("Play half as fast"), {Qt::Key_Minus}},
               [this] { changeSpeed(-1); });
    addToggle(
        menus[Section::Pace],
        {"realC64", tr("Real &C64 speed"), tr("Play at the pace of a Commodore 64 running BASIC")},
        m_playback, &Playback::optionsChanged,
        [this] { return m_playback.options().speed.isRealC64(); },
        [this](bool on) {
            m_playback.setOption(&PlaybackOptions::speed, on ? Speed::realC64() : Speed());
        });
    addToggle(menus[Section::SearchOptions],
              {"pauseAtSolutions", tr("Pause at eac&h solution"),
               tr("Stop playing whenever a solution is found")},
              m_view, setting::pauseAtSolutions);
    addToggle(menus[Section::SearchOptions],
              {"skipRejects", tr("Skip re&jected squares"),
               tr("Show only the steps that move a queen or backtrack")},
              m_view, setting::skipRejects);
}

void SearchActions::changeSpeed(int notches)
{
    const Speed speed = m_playback.options().speed;
    // A speed between two notches counts as the faster one.
    const bool isBelowNotch =
        speed.stepsPerSecond() < Speed::atNotch(speed.notch()).stepsPerSecond();
    m_playback.setOption(
        &PlaybackOptions::speed,
        Speed::atNotch(speed.notch() + (isBelowNotch && notches > 0 ? 0 : notches)));
}

void SearchActions::setMoves(Page::Moves moves)
{
    m_moves = moves;
    refresh();
}

void SearchActions::setMover(Mover *mover)
{
    m_mover = mover;
    if (mover != nullptr)
        connect(mover, &Mover::changed, this, &SearchActions::refresh, Qt::UniqueConnection);
    refresh();
}

void SearchActions::pause()
{
    if (m_mover == nullptr)
        m_playback.pause();
    else if (m_mover->isPlaying())
        m_mover->make("play");
}

void SearchActions::showSearch()
{
    if (m_moves == Page::Moves::LeadToSearch)
        m_view.showSearch();
}

void SearchActions::enableForPlayback()
{
    const Step &step = m_playback.step();
    const bool isLocked = m_moves == Page::Moves::AreLocked;
    m_play->setEnabled(!isLocked);
    const bool isIdle = m_playback.state() == Playback::State::Paused;
    for (QAction *action : std::as_const(m_forwards))
        action->setEnabled(!isLocked && (!isIdle || !step.isLast()));
    for (QAction *action : std::as_const(m_backwards))
        action->setEnabled(!isLocked && (!isIdle || step.number() > 0));
    const Count foundBefore = step.counters.solutions - (step.event == Event::Solution ? 1 : 0);
    m_previousSolution->setEnabled(!isLocked && (!isIdle || foundBefore > 0));
}

void SearchActions::refresh()
{
    if (m_mover) {
        for (QAction *action : m_forwards + m_backwards + QList{m_play, m_previousSolution})
            action->setEnabled(m_mover->allows(action->objectName()));
    } else {
        enableForPlayback();
    }
    const bool isPlaying = m_mover ? m_mover->isPlaying() : m_playback.isPlaying();
    const QString text = isPlaying ? tr("&Pause") : tr("&Play");
    if (m_play->text() != text) {
        setActionText(*m_play, text);
        m_play->setIcon(themedIcon(isPlaying ? "pause" : "play", QPalette::HighlightedText));
        m_play->setIconVisibleInMenu(false);
    }
}

} // namespace nqueens
