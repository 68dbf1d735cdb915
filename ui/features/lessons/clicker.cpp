#include "features/lessons/clicker.h"

#include "widgets/controls.h"
#include "widgets/keypriority.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace nqueens {

Clicker::Clicker(LessonStage &stage, SlideView &slides, QWidget &window)
    : QObject(&window), m_stage(stage), m_slides(slides), m_window(window),
      m_curtain(new PaintedWidget(
          [](QPainter &painter, const QRectF &area) { painter.fillRect(area, Qt::black); }))
{
    m_curtain->setParent(&window);
    m_curtain->setObjectName("curtain");
    m_curtain->setCursor(Qt::BlankCursor);
    m_curtain->hide();
}

void Clicker::setActive(bool isActive)
{
    m_curtain->hide();
    if (isActive)
        QCoreApplication::instance()->installEventFilter(this);
    else
        QCoreApplication::instance()->removeEventFilter(this);
}

void Clicker::blank()
{
    emit blanked();
    m_curtain->setGeometry(m_window.rect());
    m_curtain->raise();
    m_curtain->show();
}

void Clicker::move(bool isForward)
{
    LessonPlayer &lesson = m_stage.lesson();
    Transport &shown = m_stage.transports.shown();
    const std::optional<qsizetype> previous = lesson.previousNote();
    if (m_slides.setShowsTitle(!isForward))
        return;
    if (lesson.lesson().notes.isEmpty())
        shown.make(isForward ? Move::StepOn : Move::StepBack);
    else if (isForward)
        lesson.playToNextNote();
    else if (shown.isPlaying())
        shown.pause();
    else if (previous)
        lesson.goToNote(*previous);
}

std::function<void()> Clicker::meaningOf(const QKeyEvent &press)
{
    if (m_curtain->isVisible())
        return [this] { m_curtain->hide(); };
    const bool isPlain = (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const int key = isPlain ? shortcutKey(press) : 0;
    // The button that starts a presentation is often pressed twice.
    if (press.key() == Qt::Key_F5 && press.modifiers() == Qt::ShiftModifier)
        return [] {};
    // Somebody who works at the board needs the letters and the arrows.
    const bool isAtWork = m_stage.view[setting::isAtWork];
    if (press.key() == Qt::Key_Period || (key == Qt::Key_B && !isAtWork))
        return [this] { blank(); };
    const bool hasNotes = !m_stage.lesson().lesson().notes.isEmpty();
    const bool hasSteps = m_stage.view[setting::page] == setting::searchPage
                          || m_stage.transports.ownInView() != nullptr;
    if (isAtWork || (!hasNotes && !hasSteps))
        return {};
    if (key == Qt::Key_PageDown || key == Qt::Key_Down)
        return [this] { move(true); };
    if (key == Qt::Key_PageUp || key == Qt::Key_Up)
        return [this] { move(false); };
    return {};
}

bool Clicker::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == m_curtain && type == QEvent::MouseButtonPress)
        m_curtain->hide();
    else if (watched == &m_window && type == QEvent::Resize)
        m_curtain->setGeometry(m_window.rect());
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || !watched->isWidgetType()
        || static_cast<QWidget *>(watched)->window() != &m_window)
        return false;
    const std::function<void()> meaning = meaningOf(*static_cast<QKeyEvent *>(event));
    if (!meaning)
        return false;
    event->accept();
    if (type == QEvent::KeyPress)
        meaning();
    return true;
}

} // namespace nqueens
