#pragma once

#include "features/lessons/lessonstage.h"
#include "widgets/controls.h"
#include "widgets/menus.h"

class QTextEdit;

namespace nqueens {

// Shows the lesson's current note above the board. It has one height for the whole lesson, between
// notes too, so that the board stays where it is.
class NoteBar final : public Card
{
    Q_OBJECT

public:
    NoteBar(LessonStage &stage, const Menus &menus);

    // Says that the lesson has changed the convention.
    QWidget *message() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString wordsBetweenNotes() const;
    QString borrowedConvention() const;
    void refresh();
    void fitText();

    LessonStage &m_stage;
    QTextEdit *m_text;
    QLabel *m_place;
    QLabel *m_convention;
    std::optional<qsizetype> m_borrowedAt;
    QFont m_font;
    QString m_shown;
    QList<Note> m_fitted;
};

} // namespace nqueens
