#pragma once

#include <QAccessible>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace nqueens {

// A step is told by changing the description of the control that has the keyboard. Screen readers
// hear of that only on Linux. This passes it on, once it has stood for a moment, so that a search
// that is playing fast does not bury them.
class DescriptionRelay final : public QObject, private QAccessible::ActivationObserver
{
public:
    using Speak = std::function<void(QWidget &, const QString &)>;

    DescriptionRelay(Speak speak, QObject *parent);
    ~DescriptionRelay() override;

    // Adds one that makes announcements, on the systems that need it.
    static void addIfNeeded(QObject *parent);

private:
    void accessibilityActiveChanged(bool isActive) override;
    void startAt(QWidget *focused);
    void look();

    Speak m_speak;
    // Qt has no signal for a changed description. This runs only while something listens.
    QTimer m_timer;
    QPointer<QWidget> m_focused;
    QString m_seen;
    QString m_heard;
};

} // namespace nqueens
