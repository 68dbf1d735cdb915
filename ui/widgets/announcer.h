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

private:
    void restore();

    QPointer<QWidget> m_speaker;
    QString m_ownDescription;
    QString m_announced;
};

} // namespace nqueens
