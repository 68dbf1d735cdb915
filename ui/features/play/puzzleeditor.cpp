#include "features/play/puzzleeditor.h"

#include "core/numbers.h"
#include "features/play/editboard.h"
#include "features/play/playpage.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"
#include "widgets/prompts.h"

#include <QActionGroup>
#include <QScopedValueRollback>

namespace nqueens {

class PuzzleEditor::Change final : public QUndoCommand
{
public:
    Change(PuzzleEditor &editor, const Puzzle &after)
        : m_editor(editor), m_before(editor.m_puzzle), m_after(after)
    {}

    void undo() override { m_editor.setPuzzle(m_before); }
    void redo() override { m_editor.setPuzzle(m_after); }

private:
    PuzzleEditor &m_editor;
    Puzzle m_before;
    Puzzle m_after;
};

PuzzleEditor::PuzzleEditor(Stage &stage, const Menus &menus, const BoardActions &actions)
    : BoardPage(stage, "editor", menus[Section::Exercises],
                {"showEditor",
                 tr("&Set up a puzzle"),
                 tr("Place queens and block squares, and count the completions"),
                 {Qt::CTRL | Qt::Key_3}},
                {.isAtWork = true, .modeOf = PlayPage::pageId}),
      m_playback(stage.playback), m_board(new EditBoard(stage.appearance)), m_actions(actions)
{
    buildControls();

    connect(m_board, &EditBoard::toggled, this, &PuzzleEditor::toggle);
    connect(m_board, &EditBoard::dragged, this, [this](Square from, Square to) {
        Puzzle puzzle = m_puzzle;
        puzzle.setGiven(from, false);
        puzzle.setGiven(to);
        edit(puzzle);
    });
    connect(&m_completions, &Completions::changed, this, &PuzzleEditor::refresh);
    connect(&stage.appearance, &Appearance::changed, this, &PuzzleEditor::refresh);
    connect(&m_playback, &Playback::puzzleChanged, this, &PuzzleEditor::followSearch);
    connect(&m_playback, &Playback::conventionChanged, this, &PuzzleEditor::refresh);
    connect(&stage.lesson(), &OpenLesson::opened, this, [this, &stage] {
        edit(stage.lesson().boardToEdit());
        // Undo must not bring the board of another lesson into this one.
        m_history.clear();
        refresh();
        if (!m_puzzle.conflicts().empty())
            bringIntoView();
    });
}

std::optional<ExportRequest> PuzzleEditor::clipping() const
{
    return m_board->clipping();
}

// What a student plays, or hands to the search, is no part of the lesson.
void PuzzleEditor::followSearch()
{
    if (!m_isChangingSearch && stage().view[setting::page] != PlayPage::pageId)
        edit(stage().lesson().boardToEdit());
}

void PuzzleEditor::toggle(Square square, bool isBlock)
{
    Puzzle puzzle = m_puzzle;
    puzzle.setGiven(square, !isBlock && !m_puzzle.isGiven(square));
    puzzle.setBlocked(square, isBlock && !m_puzzle.isBlocked(square));
    edit(puzzle);
}

void PuzzleEditor::buildControls()
{
    const auto add = [this](QAction *action, const std::function<void()> &run) {
        BoardActions::handle(action, this, [this, run] {
            run();
            showSizeOfBoard();
            refresh();
        });
        return makeButton(action, Qt::ToolButtonTextOnly);
    };
    QToolButton *undo = add(m_actions.undo, [this] { m_history.undo(); });
    QToolButton *redo = add(m_actions.redo, [this] { m_history.redo(); });
    QToolButton *clear = add(m_actions.clear, [this] { edit(Puzzle(m_puzzle.size())); });
    QToolButton *hint = add(m_actions.hint, [this] { m_completions.findHint(); });
    QToolButton *start = add(m_actions.search, [this] { handOver(setting::searchPage); });
    FlatStyle::makePrimary(start);
    QToolButton *play = makeButton({"playPuzzle", tr("Try this puzzle"),
                                    tr("Make these the given queens, and solve the rest by hand")},
                                   [this] { handOver(PlayPage::pageId); });

    QToolButton *queens =
        makeButton({"queenTool", tr("Queen"), tr("A click places or removes a queen")},
                   [this] { m_board->setBlocks(false); });
    QToolButton *blocks =
        makeButton({"blockTool", tr("Block"), tr("A click blocks or frees a square")},
                   [this] { m_board->setBlocks(true); });
    auto *tools = new QActionGroup(this);
    for (const QToolButton *tool : {queens, blocks})
        tools->addAction(tool->defaultAction())->setCheckable(true);
    queens->defaultAction()->setChecked(true);
    layOut(m_board,
           {makeHeading(tr("Set up a puzzle")),
            makeNote(
                tr("Click to place a queen, drag to move it, and right-click to block a square.")),
            makeRow({queens, blocks}), makeRow({undo, redo, clear}), makeRow({hint}),
            makeNote(tr("By keyboard: the arrows move, Q places a queen, and X or Del blocks."))},
           {makeRow({play}), makeRow({start})});
}

void PuzzleEditor::edit(const Puzzle &puzzle)
{
    if (puzzle == m_puzzle)
        return;
    // Going from one empty board to another is not worth an undo.
    if (puzzle.isEmpty() && m_puzzle.isEmpty() && m_history.count() == 0)
        setPuzzle(puzzle);
    else
        m_history.push(new Change(*this, puzzle));
    refresh();
}

void PuzzleEditor::setPuzzle(const Puzzle &puzzle)
{
    m_puzzle = puzzle;
    stage().lesson().setDraft(puzzle);
    if (isVisible())
        m_completions.count(puzzle);
}

void PuzzleEditor::showSizeOfBoard()
{
    if (m_playback.puzzle().size() == m_puzzle.size())
        return;
    const QScopedValueRollback own(m_isChangingSearch, true);
    stage().lesson().showSize(m_puzzle.size());
}

void PuzzleEditor::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    // Playing may have left the search on another size.
    if (m_playback.puzzle().size() != m_puzzle.size() && m_puzzle.isEmpty())
        edit(stage().lesson().boardToEdit());
    showSizeOfBoard();
    m_completions.count(m_puzzle);
}

void PuzzleEditor::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_actions.disable();
    m_completions.stop();
}

void PuzzleEditor::handOver(const QString &page)
{
    const auto proceed = [this, page, puzzle = m_puzzle] {
        stage().lesson().setPuzzle(puzzle);
        emit handedOver();
        stage().view.set(setting::page, page);
    };
    if (!m_puzzle.conflicts().empty())
        showProblem(this, tr("%1 No solution can include that, so there is nothing to search.")
                              .arg(sentence().detail));
    else if (stage().lesson().wouldMoveNotes(m_puzzle))
        confirm(this,
                tr("The lesson's notes were written for another puzzle, and will no longer fit "
                   "their steps. Change the puzzle?"),
                tr("Change"), proceed);
    else
        proceed();
}

QString PuzzleEditor::hintText(const Narrator &narrator) const
{
    const std::optional<Completions::Hint> &hint = m_completions.hint();
    if (!hint)
        return m_completions.isFindingHint() ? tr("Looking for a hint…") : QString();
    if (!hint->square)
        return hint->isRemoval ? tr("Taking away one queen is not enough.") : QString();
    return (hint->isRemoval ? tr("Hint: take away the queen at %1.")
                            : tr("Hint: a queen at %1 leads to a solution."))
        .arg(narrator.squareName(*hint->square));
}

Sentence PuzzleEditor::sentence() const
{
    const Narrator narrator(m_puzzle, {Fill::Rows, m_playback.convention().numbering});
    if (const std::vector<Conflict> conflicts = m_puzzle.conflicts(); !conflicts.empty())
        return {tr("This board has a conflict."), narrator.describe(conflicts.front())};
    const auto placed = static_cast<int>(m_puzzle.givenQueens().size());
    if (placed == m_puzzle.size())
        return {tr("Solved: no queen attacks another."), {}};

    const Count found = m_completions.found();
    const QString headline =
        !m_completions.isComplete()
            ? plural(tr, QT_TR_N_NOOP("At least %# {completion|completions}, and still counting."),
                     found)
        : found == 0
            ? tr("There is no way to complete this board.")
            : plural(tr, QT_TR_N_NOOP("There {is exactly|are} %# {completion|completions}."),
                     found);
    const QString hint = hintText(narrator);
    return {headline, hint.isEmpty()
                          ? tr("Queens placed: %1 of %2.").arg(placed).arg(m_puzzle.size())
                          : hint};
}

void PuzzleEditor::refresh()
{
    if (!isVisible())
        return;
    const bool isSound = m_puzzle.conflicts().empty();
    const bool isSolved = isSound && std::ssize(m_puzzle.givenQueens()) == m_puzzle.size();
    m_actions.undo->setEnabled(m_history.canUndo());
    m_actions.redo->setEnabled(m_history.canRedo());
    m_actions.clear->setEnabled(true);
    m_actions.hint->setEnabled(isSound && !isSolved);
    m_actions.search->setEnabled(true);
    setActionText(*m_actions.search, tr("&Search from here"));

    HandBoard hand{m_puzzle.givenQueens(), sentence(), isSolved};
    if (const std::optional<Completions::Hint> &hint = m_completions.hint())
        (hint->isRemoval ? hand.hintedQueen : hand.hintedSquare) = hint->square;
    Puzzle blocks = m_puzzle;
    for (const Square queen : hand.queens)
        blocks.setGiven(queen, false);
    m_board->display(blocks, hand);
}

} // namespace nqueens
