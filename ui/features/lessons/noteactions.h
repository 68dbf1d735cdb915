#pragma once

#include "features/lessons/lessonplayer.h"
#include "features/lessons/lessonstage.h"
#include "widgets/actions.h"

#include "backtracking/feature.h"
#include <QPointer>

namespace nqueens {

class SlideEditor;

// The actions that go through a lesson's notes and write them.
class NoteActions final : public QObject
{
    Q_OBJECT

public:
    NoteActions(LessonStage &stage, QList<Feature> features, MenuPlace menu, QWidget *window);

    // It has the cues, and would stay above a presentation.
    void closeEditor();

private:
    void addNote();
    // Without a note, for a new one.
    void askForText(std::optional<qsizetype> note);
    void askForTitle();
    void askToRemove();
    void showEditor();
    void refresh();

    LessonStage &m_stage;
    QList<Feature> m_features;
    LessonPlayer &m_player;
    QWidget *m_window;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_edit = nullptr;
    QAction *m_remove = nullptr;
    QPointer<SlideEditor> m_editor;
};

} // namespace nqueens
