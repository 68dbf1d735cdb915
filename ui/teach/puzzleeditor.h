#pragma once

#include "completions.h"
#include "shell/appearance.h"

#include <QUndoStack>
#include <QWidget>

class QToolButton;

namespace nqueens {

class EditBoard;

// The page for setting up a puzzle, or for trying to solve one by hand.
class PuzzleEditor final : public QWidget
{
    Q_OBJECT

public:
    PuzzleEditor(const Playback &playback, const Appearance &appearance);

    const Puzzle &puzzle() const { return m_puzzle; }
    // As a change that can be undone.
    void edit(const Puzzle &puzzle);

signals:
    void puzzleEdited(const nqueens::Puzzle &puzzle);
    void searchRequested(const nqueens::Puzzle &puzzle);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    class Change;

    void setPuzzle(const Puzzle &puzzle);
    void search();
    Sentence sentence() const;
    QString hintText(const Narrator &narrator) const;
    void refresh();

    const Playback &m_playback;
    Puzzle m_puzzle;
    Puzzle m_followed; // the search's puzzle, when the editor last took it over
    QUndoStack m_history;
    Completions m_completions;
    EditBoard *m_board;
    QToolButton *m_undo, *m_redo, *m_hint;
};

} // namespace nqueens
