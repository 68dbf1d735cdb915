#pragma once

#include "show/transport.h"

#include <QWidget>

namespace nqueens {

// The step and the counters, by name. The type grows with the strip's height.
class CounterStrip final : public QWidget
{
    Q_OBJECT

public:
    explicit CounterStrip(const Transport &transport);

    // As a screen reader gets it.
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const Transport &m_transport;
};

} // namespace nqueens
