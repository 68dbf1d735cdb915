#include "window/searchactions.h"

#include "widgets/icons.h"

namespace nqueens {

SearchActions::SearchActions(Stage &stage, const Menus &menus, QObject *parent)
    : QObject(parent), m_transports(stage.transports), m_view(stage.view)
{
    addMoves(menus);
    addOptions(menus);
    for (const auto signal : {&Transports::moved, &Transports::stateChanged, &Transports::changed})
        connect(&m_transports, signal, this, &SearchActions::refresh);
    refresh();
}

void SearchActions::addMoves(const Menus &menus)
{
    const auto move = [&](Section section, const ActionText &text, Move kind) {
        m_moveActions[kind] = addCommand(menus[section], text, [this, kind] {
            showSearch();
            m_transports.shown().make(kind);
        });
    };
    m_play = addCommand(menus[Section::Steps],
                        {"play", {}, tr("Play or pause the search"), {Qt::Key_Space}}, [this] {
                            showSearch();
                            Transport &shown = m_transports.shown();
                            shown.isPlaying() ? shown.pause() : shown.play();
                        });
    move(Section::Steps,
         {"stepOn",
          tr("Step &on"),
          tr("Go one step on"),
          {Qt::Key_Right, Qt::Key_PageDown},
          "step-on"},
         Move::StepOn);
    move(Section::Steps,
         {"stepBack",
          tr("Step b&ack"),
          tr("Go one step back"),
          {Qt::Key_Left, Qt::Key_PageUp},
          "step-back"},
         Move::StepBack);
    move(Section::Steps,
         {"stepOver",
          tr("Step o&ver"),
          tr("Skip everything that follows from the queen just placed"),
          {Qt::Key_F10, Qt::Key_O}},
         Move::StepOver);
    move(Section::Steps,
         {"stepOut",
          tr("Step ou&t"),
          tr("Finish this row and return to the one before"),
          {Qt::SHIFT | Qt::Key_F11, Qt::Key_U}},
         Move::StepOut);
    move(Section::Jumps,
         {"nextBacktrack",
          tr("Next &backtrack"),
          tr("Go to the next backtrack"),
          {Qt::Key_B},
          "backtrack"},
         Move::NextBacktrack);
    move(Section::Jumps,
         {"previousBacktrack",
          tr("Previous bac&ktrack"),
          tr("Go to the previous backtrack"),
          {Qt::SHIFT | Qt::Key_B}},
         Move::PreviousBacktrack);
    move(Section::Jumps,
         {"nextSolution",
          tr("Next &solution"),
          tr("Go to the next solution"),
          {Qt::Key_S},
          "solution"},
         Move::NextSolution);
    move(Section::Jumps,
         {"previousSolution",
          tr("Previous sol&ution"),
          tr("Go to the previous solution"),
          {Qt::SHIFT | Qt::Key_S}},
         Move::PreviousSolution);
    move(Section::Places,
         {"restart", tr("&Restart"), tr("Go back to the start"), {Qt::Key_Home}, "restart"},
         Move::Restart);
    move(Section::Places,
         {"end",
          tr("&End"),
          tr("Go to the end, or on a large board to the furthest step reached"),
          {Qt::Key_End},
          "end"},
         Move::End);
    addCommand(menus[Section::Places],
               {"goTo",
                tr("&Go to…"),
                tr("Go to a step or a solution by its number"),
                {Qt::CTRL | Qt::Key_G},
                "go-to"},
               {});
}

void SearchActions::addOptions(const Menus &menus)
{
    addCommand(menus[Section::Pace],
               {"changeSize",
                tr("Change the si&ze"),
                tr("Type another number of queens"),
                {Qt::CTRL | Qt::Key_L}},
               {});
    QAction *guided = addToggle(
        menus[Section::Pace],
        {"guided",
         tr("Gui&ded pace"),
         tr("Slow down for what is new, and hurry the rest"),
         {Qt::Key_G}},
        m_view, &CurrentView::changed, [this] { return m_view[setting::speed].isGuided(); },
        [this](bool on) {
            m_view.set(setting::speed, on ? Speed::guided() : Speed::atNotch(fixedSpeed().notch()));
        });
    guided->setIconText(Speed::guided().label());
    addCommand(menus[Section::Pace],
               {"faster", tr("&Faster"), tr("Play faster"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { changeSpeed(1); });
    addCommand(menus[Section::Pace],
               {"slower", tr("Slo&wer"), tr("Play more slowly"), {Qt::Key_Minus}},
               [this] { changeSpeed(-1); });
    addToggle(
        menus[Section::Pace],
        {"realC64", tr("Real &C64 speed"), tr("Play at the pace of a Commodore 64 running BASIC")},
        m_view, &CurrentView::changed, [this] { return m_view[setting::speed].isRealC64(); },
        [this](bool on) { m_view.set(setting::speed, on ? Speed::realC64() : Speed::guided()); });
    addToggle(menus[Section::SearchOptions],
              {"pauseAtSolutions", tr("Pause at eac&h solution"),
               tr("Stop playing whenever a solution is found")},
              m_view, setting::pauseAtSolutions);
    addToggle(menus[Section::SearchOptions],
              {"skipRejects", tr("Skip re&jected squares"),
               tr("Show only the steps that move a queen or backtrack")},
              m_view, setting::skipRejects);
}

Speed SearchActions::fixedSpeed() const
{
    const Speed speed = m_view[setting::speed];
    return speed.isGuided() ? Speed::of(m_transports.shown().rate()) : speed;
}

void SearchActions::changeSpeed(int notches)
{
    const Speed speed = fixedSpeed();
    // A speed between two notches counts as the faster one.
    const bool isBelowNotch =
        speed.stepsPerSecond() < Speed::atNotch(speed.notch()).stepsPerSecond();
    m_view.set(setting::speed,
               Speed::atNotch(speed.notch() + (isBelowNotch && notches > 0 ? 0 : notches)));
}

void SearchActions::setMoves(Page::Moves moves)
{
    m_moves = moves;
    refresh();
}

void SearchActions::showSearch()
{
    if (m_moves == Page::Moves::LeadToSearch)
        m_view.showSearch();
}

void SearchActions::refresh()
{
    const Transport &shown = m_transports.shown();
    const bool isFree = m_moves != Page::Moves::AreLocked;
    m_play->setEnabled(isFree && shown.isReady());
    for (const auto &[move, action] : m_moveActions)
        action->setEnabled(isFree && shown.allows(move));
    const bool isPlaying = shown.isPlaying();
    const QString text = isPlaying ? tr("&Pause") : tr("&Play");
    if (m_play->text() != text) {
        setActionText(*m_play, text);
        m_play->setIcon(themedIcon(isPlaying ? "pause" : "play", QPalette::HighlightedText));
        m_play->setIconVisibleInMenu(false);
    }
}

} // namespace nqueens
