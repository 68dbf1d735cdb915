#pragma once

#include "widgets/controls.h"

#include <QWidget>

namespace nqueens {

// Floats messages over the top of a widget, so that nothing there moves when one comes or goes.
class MessageLayer final : public Card
{
    Q_OBJECT

public:
    explicit MessageLayer(QWidget &under);

    // The message is shown whenever it is not hidden.
    void add(QWidget *message);
    void setSuspended(bool isSuspended);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();

    QWidget &m_under;
    QList<QWidget *> m_messages;
    bool m_isSuspended = false;
};

} // namespace nqueens
