#pragma once

#include "features/lessons/clicker.h"
#include "widgets/actions.h"

#include "backtracking/feature.h"
#include <QMainWindow>
#include <QPointer>
#include <QTimer>

namespace nqueens {

// The full-screen presentation. It hides the window's bars, and shows a few controls at its
// foot for as long as the mouse moves. A second screen is the speaker's.
class Presenter final : public QObject
{
    Q_OBJECT

public:
    // The slides cover the window's central widget.
    Presenter(LessonStage &stage, QList<Feature> features, QMainWindow &window, MenuPlace place);

    // The page in view.
    void setPage(Page &page);

    void setControls(const QList<QAction *> &actions);
    // Keeps its room while the controls are hidden, so that they cover nothing.
    QWidget *controls() const { return m_foot; }
    bool isPresenting() const { return m_toggle->isChecked(); }
    void setPresenting(bool presenting) { m_toggle->setChecked(presenting); }

signals:
    void changed();
    void blanked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void apply();
    void useTwoScreens();
    void showControls();

    LessonStage &m_stage;
    QList<Feature> m_features;
    QMainWindow &m_window;
    QAction *m_toggle;
    QAction *m_leave;
    QAction *m_blank;
    SlideView *m_slides;
    QPointer<QWidget> m_speaker;
    QRect m_placeBefore; // of the window, if it has gone to another screen
    Clicker *m_clicker;
    QWidget *m_controls;
    QWidget *m_foot;
    QTimer m_stillness;
    Qt::WindowStates m_stateBefore;
};

} // namespace nqueens
