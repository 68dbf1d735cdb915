#pragma once

#include "features/lessons/lessonstage.h"

#include "features/lessons/slideview.h"
#include <QWidget>

class QKeyEvent;

namespace nqueens {

// During a presentation, gives the keys that a clicker sends their meaning, whichever control has
// the keyboard: on, back, and a blank screen.
class Clicker final : public QObject
{
    Q_OBJECT

public:
    Clicker(LessonStage &stage, SlideView &slides, QWidget &window);

    void setActive(bool isActive);
    void blank();

signals:
    void blanked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Nothing for a key that keeps its usual meaning.
    std::function<void()> meaningOf(const QKeyEvent &press);
    void move(bool isForward);

    LessonStage &m_stage;
    SlideView &m_slides;
    QWidget &m_window;
    QWidget *m_curtain;
};

} // namespace nqueens
