#include "features/play/playpage.h"

#include "backtracking/methodsetting.h"
#include "core/numbers.h"
#include "features/play/ladder.h"
#include "features/play/queenboard.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"
#include "worksheet/challenges.h"

#include <QScopedValueRollback>

namespace nqueens {

PlayPage::PlayPage(Stage &stage, const Menus &menus, const BoardActions &actions)
    : BoardPage(stage, pageId, menus[Section::Pages],
                {"showPlay", tr("Tr&y it"), tr("Solve the board yourself"), {Qt::CTRL | Qt::Key_5}},
                {.moves = Moves::AreLocked, .isAtWork = true}),
      m_actions(actions), m_collection(stage.collection), m_game(stage.playback.puzzle()),
      m_board(new QueenBoard(stage.appearance)), m_ladder(new Ladder(m_collection)),
      m_title(makeHeading()), m_found(makeLabel()), m_marks(menus.action("showAttacked"))
{
    m_board->setObjectName("playBoard");
    m_board->setAccessibleName(tr("Your board"));
    m_found->setObjectName("found");
    m_found->setWordWrap(true);
    addActions(menus);

    connect(m_board, &QueenBoard::picked, this, &PlayPage::pick);
    connect(m_board, &QueenBoard::dragged, this,
            [this](Square from, Square to) { play([&] { m_game.move(from, to); }); });
    connect(m_ladder, &Ladder::chosen, this, &PlayPage::startChallenge);
    connect(&m_hints, &Hints::changed, this, &PlayPage::refresh);
    connect(&m_triumph, &Triumph::changed, this, &PlayPage::refresh);
    connect(&m_collection, &Collection::changed, this, &PlayPage::refresh);
    connect(&stage.appearance, &Appearance::changed, this, &PlayPage::refresh);
    connect(&stage.playback, &Playback::conventionChanged, this, [this, &stage] {
        if (m_game.solution())
            m_triumph.compare(m_game, stage.playback.convention().fill);
        refresh();
    });
    connect(&stage.playback, &Playback::puzzleChanged, this, [this, &stage] {
        if (m_isChangingSearch)
            return;
        m_displaced.reset();
        start(stage.playback.puzzle());
    });
    connect(&stage.lesson(), &OpenLesson::opened, this, [this, &stage] {
        m_displaced.reset();
        if (stage.playback.search()->method().hasOpening())
            chooseMethod(stage.playback, m_methodBefore);
    });
    stage.view.watch({&setting::page}, this, [this] { followPage(); });
}

void PlayPage::addActions(const Menus &menus)
{
    const auto onMove = [this](QAction *action, void (Game::*go)()) {
        BoardActions::handle(action, this, [this, go] { play([&] { (m_game.*go)(); }); });
    };
    m_takeBack = addCommand(menus[Section::Editing],
                            {"takeBack",
                             tr("&Take back"),
                             tr("Lift the queen that you placed last"),
                             {Qt::Key_Backspace}},
                            {});
    m_next = addCommand(menus[Section::Editing],
                        {"playOn", tr("Find another"), tr("Go on from a solved board")}, [this] {
                            if (m_challenge)
                                startNextChallenge();
                            else
                                play([this] { m_game.clear(); });
                            takeFocus();
                        });
    m_freePlay =
        addCommand(menus[Section::Editing],
                   {"freePlay", tr("Free play"), tr("Leave the challenge for an empty board")},
                   [this] { start(Puzzle(m_game.puzzle().size())); });
    addCommand(menus[Section::Exercises],
               {"nextChallenge", tr("Next challenge"),
                tr("Play the next challenge that is not solved yet")},
               [this] { startNextChallenge(); });
    for (QAction *action : {m_takeBack, m_next, m_freePlay})
        action->setEnabled(false);
    onMove(m_takeBack, &Game::takeBack);
    onMove(m_actions.undo, &Game::undo);
    onMove(m_actions.redo, &Game::redo);
    onMove(m_actions.clear, &Game::clear);
    BoardActions::handle(m_actions.hint, this, [this] { m_hints.ask(m_game); });
    BoardActions::handle(m_actions.search, this, [this] { handOver(); });
}

void PlayPage::offerEditor(QAction *editor)
{
    const auto row = [](const QList<QAction *> &actions) {
        QList<QWidget *> buttons;
        for (QAction *action : actions)
            buttons << makeButton(action, Qt::ToolButtonTextOnly);
        return makeRow(buttons);
    };
    QToolButton *next = makeButton(m_next, Qt::ToolButtonTextOnly);
    FlatStyle::makePrimary(next);
    m_nextButton = makeRow({next});
    layOut(m_board,
           {m_title, m_found, row({m_takeBack, m_actions.clear, m_actions.hint}),
            aside(row({m_marks})), aside(m_ladder), aside(row({m_freePlay, editor}))},
           {m_nextButton, row({m_actions.search})});
}

void PlayPage::start(const Puzzle &puzzle, std::optional<int> challenge)
{
    m_game = Game(puzzle);
    m_challenge = challenge;
    m_isHandedOver = false;
    m_hints.forget();
    if (isVisible())
        m_collection.countAll(puzzle.size());
    refresh();
}

void PlayPage::resume(const std::any &progress)
{
    const auto &[game, challenge, novelty, isHandedOver] =
        std::any_cast<const Progress &>(progress);
    m_game = game;
    m_challenge = challenge;
    m_isHandedOver = isHandedOver;
    if (m_game.solution() && !m_game.queens().empty()) {
        m_triumph.begin(m_game, novelty, m_challenge);
        m_triumph.compare(m_game, stage().playback.convention().fill);
    }
    refresh();
}

void PlayPage::startAt(Square square)
{
    // A board that came from here starts over without the student's queens.
    const bool isOwn = m_isHandedOver;
    const Puzzle puzzle = isOwn ? m_game.puzzle() : stage().playback.puzzle();
    bringIntoView();
    // Coming into view has brought back the size of the last game.
    if (stage().playback.puzzle().size() != puzzle.size())
        showSize(puzzle.size());
    start(puzzle, isOwn ? m_challenge : std::nullopt);
    m_board->moveCursor(square);
    pick(square);
}

void PlayPage::startWith(const std::vector<Square> &queens)
{
    const Puzzle empty(static_cast<int>(queens.size()));
    bringIntoView();
    showSize(empty.size());
    start(empty);
    play([&] {
        for (const Square queen : queens)
            m_game.toggle(queen);
    });
    takeFocus();
}

void PlayPage::startChallenge(int challenge)
{
    const Puzzle puzzle = challenges()[challenge];
    bringIntoView();
    showSize(puzzle.size());
    start(puzzle, challenge);
    takeFocus();
}

void PlayPage::startNextChallenge()
{
    const int first = m_challenge.value_or(-1) + 1;
    int ahead = 0;
    while (ahead < challengeCount
           && m_collection.solvedChallenges().contains((first + ahead) % challengeCount))
        ++ahead;
    startChallenge((first + ahead) % challengeCount);
}

void PlayPage::showSize(int size)
{
    const Playback &playback = stage().playback;
    if (!m_displaced && size != playback.puzzle().size() && !stage().lesson().isBlank())
        m_displaced = {playback.puzzle().size(), playback.destination()};
    const QScopedValueRollback own(m_isChangingSearch, true);
    stage().lesson().showSize(size);
}

// Leaving a challenge gives the teacher her lesson back.
void PlayPage::followPage()
{
    // Only the Search page shows a search from the student's queens.
    if (stage().view[setting::page] != setting::searchPage
        && stage().playback.search()->method().hasOpening())
        chooseMethod(stage().playback, m_methodBefore);
    if (stage().view[setting::page] == id() || m_isHandedOver || !m_displaced)
        return;
    const Place place = *std::exchange(m_displaced, std::nullopt);
    const QScopedValueRollback own(m_isChangingSearch, true);
    stage().lesson().showSize(place.size);
    stage().playback.seek({.step = place.step});
}

void PlayPage::play(const std::function<void()> &move)
{
    const std::vector<Square> before = m_game.queens();
    move();
    if (m_game.queens() == before)
        return;
    m_hints.forget();
    if (const std::optional<Queens> solution = m_game.solution();
        solution && !m_game.queens().empty()) {
        m_triumph.begin(m_game, m_collection.add(*solution), m_challenge);
        m_triumph.compare(m_game, stage().playback.convention().fill);
        if (m_challenge)
            m_collection.markSolved(*m_challenge);
    }
    refresh();
}

void PlayPage::pick(Square square)
{
    play([&] { m_game.toggle(square); });
    const Puzzle &puzzle = m_game.puzzle();
    if (puzzle.isGiven(square) || puzzle.isBlocked(square)) {
        HandBoard hand = m_board->hand();
        hand.sentence.detail = puzzle.isGiven(square)
                                   ? tr("That queen is given, and stays where she is.")
                                   : tr("That square is blocked: no queen may stand on it.");
        m_board->display(puzzle, hand);
    }
}

void PlayPage::handOver()
{
    const QScopedValueRollback own(m_isChangingSearch, true);
    Playback &playback = stage().playback;
    stage().lesson().showPuzzle(m_game.puzzle());
    m_methodBefore = playback.search()->method().withoutOpening();
    m_isHandedOver = true;
    stage().view.showSearch();
    // A solved board leaves nothing to go on with, so the search starts from its puzzle.
    if (m_game.solution() || m_game.queens().empty())
        playback.restart();
    else
        searchFrom(playback, m_game.queens());
    playback.playToSolution();
}

std::optional<ExportRequest> PlayPage::clipping() const
{
    return m_board->clipping();
}

void PlayPage::showEvent(QShowEvent *)
{
    stage().playback.pause();
    if (std::exchange(m_isHandedOver, false)
        || stage().playback.puzzle().size() != m_game.puzzle().size())
        showSize(m_game.puzzle().size());
    m_collection.countAll(m_game.puzzle().size());
    refresh();
}

void PlayPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_hints.forget();
    m_actions.disable();
    for (QAction *action : {m_takeBack, m_next, m_freePlay})
        action->setEnabled(false);
}

Sentence PlayPage::sentence() const
{
    const Convention convention = stage().playback.convention();
    const Narrator narrator(m_game.puzzle(), {Fill::Rows, convention.numbering});
    const Puzzle board = m_game.board();
    if (m_game.solution())
        return m_game.queens().empty() ? Sentence{tr("This puzzle is solved already."), {}}
                                       : m_triumph.sentence();
    if (const std::optional<Sentence> hint = m_hints.sentence(narrator))
        return *hint;
    if (const std::vector<Conflict> conflicts = board.conflicts(); !conflicts.empty())
        return {tr("Two queens attack each other."), narrator.describe(conflicts.front())};
    if (const std::optional<Game::DeadLine> dead = m_game.deadLine(convention.fill)) {
        return {dead->isRow ? narrator.ofRow(tr("[Row|Column|Rank|File] %1 has no safe square."),
                                             dead->index)
                            : narrator.inTerms(tr("[Column|Row|File|Rank] %1 has no safe square."))
                                  .arg(narrator.columnLabel(dead->index)),
                m_game.queens().empty() ? QString()
                                        : tr("Take a queen back, and try her somewhere else.")};
    }
    const std::size_t placed = board.givenQueens().size();
    if (!m_game.queens().empty())
        return {tr("Queens placed: %1 of %2.").arg(placed).arg(board.size()),
                tr("The latest is at %1. Click a queen to lift her, or drag her.")
                    .arg(narrator.squareName(m_game.queens().back()))};
    return {
        placed == 0
            ? narrator.task()
            : plural(tr,
                     QT_TR_N_NOOP("Place %# more {queen|queens} so that no two attack each other."),
                     board.size() - placed),
        board.blockedSquares().empty()
            ? tr("Click a square, or use the arrows and Space.")
            : tr("No queen may stand on a blocked square, but attacks pass over it.")};
}

void PlayPage::refreshCard()
{
    const int size = m_game.puzzle().size();
    const bool isSolved = m_game.solution().has_value();
    m_title->setText(m_challenge
                         ? tr("Challenge %1 of %2").arg(*m_challenge + 1).arg(challengeCount)
                         : tr("Your solutions of size %1").arg(size));
    m_found->setText(m_challenge ? tr("It has exactly one solution.") : m_collection.summary(size));
    m_ladder->setCurrent(m_challenge);
    m_freePlay->setEnabled(!m_game.puzzle().isEmpty());
    m_next->setText(m_challenge                 ? tr("Next challenge")
                    : m_collection.hasAll(size) ? tr("Play again")
                                                : tr("Find another"));
    m_next->setEnabled(isSolved);
    m_nextButton->setVisible(isSolved);
    m_takeBack->setEnabled(!m_game.queens().empty());
    m_actions.clear->setEnabled(!m_game.queens().empty());
    m_actions.undo->setEnabled(m_game.canUndo());
    m_actions.redo->setEnabled(m_game.canRedo());
    m_actions.hint->setEnabled(!isSolved && m_hints.hasMore());
    m_actions.search->setEnabled(m_game.board().conflicts().empty());
    setActionText(*m_actions.search, isSolved ? tr("&Watch the computer solve it")
                                              : tr("&Watch the computer go on from here"));
}

void PlayPage::refresh()
{
    if (!isVisible())
        return;
    refreshCard();
    const Sentence said = sentence();
    const bool isNews = said != m_board->hand().sentence;
    m_board->display(m_game.puzzle(),
                     {.queens = m_game.queens(),
                      .sentence = said,
                      .isSolved = m_game.solution().has_value(),
                      .marksAttacked = stage().view[setting::attacked],
                      .deadLine = m_game.deadLine(stage().playback.convention().fill),
                      .hintedQueen = m_hints.queenToMove(),
                      .hintedSquare = m_hints.square(),
                      .hintedRow = m_hints.rowToFill()});
    if (isNews && !m_board->hasFocus())
        m_announcer.announce(*window(), said.joined());
}

} // namespace nqueens
