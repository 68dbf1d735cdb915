#pragma once

#include "features/lessons/slidestrip.h"
#include "widgets/controls.h"
#include "widgets/picturebox.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace nqueens {

// A lesson's slides, to edit, reorder and delete. The window goes to the one that is chosen, and
// stays usable meanwhile.
class SlideEditor final : public QDialog
{
    Q_OBJECT

public:
    SlideEditor(LessonStage &stage, const QList<Feature> &features, QWidget *parent);

private:
    QLayout *makeButtons();
    QLayout *makeFields();
    qsizetype chosen() const { return m_strip->currentRow(); }
    void choose(qsizetype note);
    void reorder(qsizetype from, qsizetype to);
    void edit(const std::function<void(Note &)> &change);
    void followLesson();
    void showChosen();

    LessonPlayer &m_player;
    SlideDeck *m_deck;
    QLineEdit *m_title;
    SlideStrip *m_strip;
    PictureBox *m_preview;
    QLabel *m_crowded;
    QPlainTextEdit *m_text;
    QPlainTextEdit *m_cue;
    QComboBox *m_approach;
    QCheckBox *m_markdown;
    QToolButton *m_up = nullptr, *m_down = nullptr, *m_delete = nullptr, *m_retake = nullptr;
    QToolButton *m_undo = nullptr, *m_redo = nullptr;
};

} // namespace nqueens
