#pragma once

#include "backtracking/narrator.h"
#include "backtracking/playback.h"
#include "backtracking/stage.h"
#include "features/play/boardactions.h"
#include "features/play/boardpage.h"
#include "features/play/completions.h"

#include <QUndoStack>

namespace nqueens {

class EditBoard;

// The mode of Try it in which a teacher sets up a puzzle.
class PuzzleEditor final : public BoardPage
{
    Q_OBJECT

public:
    PuzzleEditor(Stage &stage, const Menus &menus, const BoardActions &actions);

    const Puzzle &puzzle() const { return m_puzzle; }
    std::optional<ExportRequest> clipping() const override;

signals:
    // The board has become the puzzle, to be searched or played.
    void handedOver();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    class Change;

    void buildControls();
    void followSearch();
    void toggle(Square square, bool isBlock);
    // As a change that can be undone.
    void edit(const Puzzle &puzzle);
    void setPuzzle(const Puzzle &puzzle);
    void showSizeOfBoard();
    // Makes the board the puzzle, and goes to that page.
    void handOver(const QString &page);
    Sentence sentence() const;
    QString hintText(const Narrator &narrator) const;
    void refresh();

    const Playback &m_playback;
    Puzzle m_puzzle;
    QUndoStack m_history;
    Completions m_completions;
    EditBoard *m_board;
    BoardActions m_actions;
    bool m_isChangingSearch = false;
};

} // namespace nqueens
