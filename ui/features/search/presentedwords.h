#pragma once

#include "backtracking/stage.h"

#include <QWidget>

namespace nqueens {

class CounterStrip;

// Under a presented search: its sentence, large, and its counters, smaller. The C64's screen has
// both of its own, so there it only compares the machine with this computer.
class PresentedWords final : public QWidget
{
    Q_OBJECT

public:
    explicit PresentedWords(const Stage &stage);

    void fitTo(QSize screen);

private:
    void paintWords(QPainter &painter, const QRectF &area) const;

    const Stage &m_stage;
    QWidget *m_words;
    CounterStrip *m_counters;
};

} // namespace nqueens
