#pragma once

#include "backtracking/skinview.h"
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
    PresentedWords(const Stage &stage, const SkinView &screen);

    void fitTo(QSize screen);

private:
    void paintWords(QPainter &painter, const QRectF &area) const;

    const Stage &m_stage;
    const SkinView &m_screen;
    QWidget *m_words;
    CounterStrip *m_counters;
};

} // namespace nqueens
