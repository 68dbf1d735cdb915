#include "features/search/barchart.h"

#include "widgets/controls.h"

#include <QPaintEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace nqueens {
BarChart::BarChart(const QString &name, const Appearance &appearance) : m_appearance(appearance)
{
    setAccessibleName(name);
}

void BarChart::setBars(const QList<Bar> &bars)
{
    m_bars = bars;
    QStringList said;
    for (const Bar &bar : bars)
        said << bar.name + ": " + bar.value;
    setAccessibleDescription(said.join("; "));
    setFixedHeight(static_cast<int>(bars.size()) * (fontMetrics().height() + 1));
    update();
}

void BarChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBars(painter, rect(), m_appearance.theme(), m_bars);
}

QWidget *titled(const QString &title, QWidget *content)
{
    QLabel *heading = makeHeading(title);
    heading->setWordWrap(true);
    auto *whole = new QWidget;
    auto *layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(heading);
    layout->addWidget(content);
    return whole;
}

} // namespace nqueens
