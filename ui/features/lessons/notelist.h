#pragma once

#include "features/lessons/lessonplayer.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QToolButton;
class QTreeWidget;

namespace nqueens {

// All of a lesson's notes, to edit, reorder and delete. The window goes to the one that is chosen,
// and stays usable meanwhile.
class NoteList final : public QDialog
{
    Q_OBJECT

public:
    NoteList(LessonPlayer &player, QWidget *parent);

private:
    QLayout *makeButtons();
    qsizetype chosen() const;
    void choose(qsizetype note);
    void moveBy(int places);
    void followLesson();
    void showChosen();

    LessonPlayer &m_player;
    QLineEdit *m_title;
    QTreeWidget *m_table;
    QPlainTextEdit *m_text;
    QToolButton *m_up = nullptr, *m_down = nullptr, *m_delete = nullptr, *m_retake = nullptr;
    QToolButton *m_undo = nullptr, *m_redo = nullptr;
    QList<Note> m_listed;
};

} // namespace nqueens
