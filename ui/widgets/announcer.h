#pragma once

#include <QPointer>
#include <QWidget>

namespace nqueens {

// A screen reader speaks changes only of the control that has the keyboard. So that control carries
// the announcement as its description, and gets its own back when the keyboard moves on.
class Announcer final : public QObject
{
public:
    Announcer();

    void announce(const QWidget &window, const QString &text);
    // Announces the description of a board that is in view, unless it has the keyboard and speaks
    // for itself. That is done after what the controls say of the step themselves.
    void announceLater(const QWidget &board);

private:
    void restore();

    QPointer<QWidget> m_speaker;
    QString m_ownDescription;
    QString m_announced;
};

} // namespace nqueens
