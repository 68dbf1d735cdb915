#pragma once

#include "show/bars.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// Horizontal bars, each with its name and its value in words.
class BarChart final : public QWidget
{
    Q_OBJECT

public:
    BarChart(const QString &name, const Appearance &appearance);

    void setBars(const QList<Bar> &bars);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Appearance &m_appearance;
    QList<Bar> m_bars;
};

// A chart, or anything else, under its heading.
QWidget *titled(const QString &title, QWidget *content);

} // namespace nqueens
