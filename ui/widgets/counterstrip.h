#pragma once

#include "backtracking/playback.h"

#include <QWidget>

namespace nqueens {

// The step and the counters, by name. The type grows with the strip's height.
class CounterStrip final : public QWidget
{
    Q_OBJECT

public:
    explicit CounterStrip(const Playback &playback);

    // As a screen reader gets it.
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry
    {
        QString name;
        QString value;
        QString widest; // the value to leave room for, so that nothing jumps about
    };

    QList<Entry> entries() const;
    void refresh();

    const Playback &m_playback;
};

} // namespace nqueens
