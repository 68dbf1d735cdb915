#pragma once

#include "features/lessons/clicker.h"
#include "widgets/actions.h"

#include <QMainWindow>
#include <QTimer>

namespace nqueens {

// The full-screen presentation. It hides the window's bars, and shows a few controls at its
// foot for as long as the mouse moves.
class Presenter final : public QObject
{
    Q_OBJECT

public:
    Presenter(LessonStage &stage, QMainWindow &window, MenuPlace place);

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
    void showControls();

    CurrentView &m_view;
    QMainWindow &m_window;
    QAction *m_toggle;
    QAction *m_leave;
    QAction *m_blank;
    Clicker *m_clicker;
    QWidget *m_controls;
    QWidget *m_foot;
    QTimer m_stillness;
    Qt::WindowStates m_stateBefore;
};

} // namespace nqueens
