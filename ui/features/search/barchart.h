#pragma once

#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// Horizontal bars, each with its name and its value in words.
class BarChart final : public QWidget
{
    Q_OBJECT

public:
    // Lengths are shares of the chart's width.
    struct Bar
    {
        QString name;
        QString value;
        double filled = 0;
        double outlined = 0;
        QString widest; // the value to leave room for, if it changes
    };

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
