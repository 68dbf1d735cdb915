#include "features/search/barchart.h"

#include "widgets/controls.h"

#include <QPaintEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace nqueens {
namespace {

constexpr int gap = 8;

} // namespace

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

void BarChart::paintEvent(QPaintEvent *event)
{
    const Theme &theme = m_appearance.theme();
    int nameWidth = 0;
    int valueWidth = 0;
    for (const Bar &bar : std::as_const(m_bars)) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(bar.name));
        valueWidth = std::max(valueWidth, fontMetrics().horizontalAdvance(
                                              bar.widest.isEmpty() ? bar.value : bar.widest));
    }

    const double room = std::max(20, width() - nameWidth - valueWidth - 3 * gap);

    QPainter painter(this);
    QRect line(0, 0, width(), fontMetrics().height() + 1);
    for (const Bar &bar : std::as_const(m_bars)) {
        if (event->rect().intersects(line)) {
            painter.setPen(theme.mutedText);
            painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, bar.name);
            const auto box = [&](double share) {
                return QRectF(nameWidth + gap, line.top() + 3,
                              share > 0 ? std::max(1.0, room * share) : 0, line.height() - 6);
            };
            painter.fillRect(box(bar.outlined), theme.accentSoft);
            painter.fillRect(box(bar.filled), theme.accent);
            painter.setPen(theme.accent);
            if (bar.outlined > 0)
                painter.drawRect(box(bar.outlined).adjusted(0, 0, -1, -1));
            painter.setPen(theme.text);
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, bar.value);
        }
        line.translate(0, line.height());
    }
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
