#include "widgets/counterstrip.h"

#include "show/theme.h"

#include <QPainter>

#include <numeric>

namespace nqueens {
namespace {

// Digits differ in width, and numbers that change sixty times a second would tremble.
double drawSteadily(QPainter *painter, const QFontMetricsF &metrics, QPointF at,
                    const QString &text)
{
    const double start = at.x();
    const double digitWidth = metrics.horizontalAdvance('0');
    for (const QChar character : text) {
        const double own = metrics.horizontalAdvance(character);
        const double width = character.isDigit() ? digitWidth : own;
        if (painter != nullptr)
            painter->drawText(at + QPointF((width - own) / 2, 0), character);
        at.rx() += width;
    }
    return at.x() - start;
}

} // namespace

CounterStrip::CounterStrip(const Transport &transport) : m_transport(transport)
{
    setAccessibleName(tr("Counters"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&transport, &Transport::moved, this, &CounterStrip::refresh);
    connect(&transport, &Transport::extentChanged, this, &CounterStrip::refresh);
    refresh();
}

QSize CounterStrip::sizeHint() const
{
    return {0, fontMetrics().height() * 5 / 2};
}

QString CounterStrip::text() const
{
    QStringList parts;
    for (const Counter &entry : m_transport.counters())
        parts << entry.name + ' ' + entry.value;
    return parts.join("; ");
}

void CounterStrip::refresh()
{
    setAccessibleDescription(text());
    update();
}

void CounterStrip::paintEvent(QPaintEvent *)
{
    const QList<Counter> all = m_transport.counters();
    const QFont nameFont = sizedFont(height() * 0.31);
    const QFont valueFont = sizedFont(height() * 0.39, QFont::DemiBold);
    const QFontMetricsF valueMetrics(valueFont);
    QList<double> widths;
    for (const Counter &entry : all) {
        widths << std::max(QFontMetricsF(nameFont).horizontalAdvance(entry.name),
                           drawSteadily(nullptr, valueMetrics, {}, entry.widest));
    }
    const auto gaps = static_cast<double>(all.size() - 1);
    const double needed = std::accumulate(widths.begin(), widths.end(), 0.0);
    const double scale = std::min(1.0, width() / (needed + gaps * height() * 0.35));
    const double spare = width() / scale - needed;
    const double gap = std::min(spare / gaps, height() * 1.1);

    QPainter painter(this);
    painter.translate(0, height() * (1 - scale) / 2);
    painter.scale(scale, scale);
    double x = 0;
    for (qsizetype at = 0; at < all.size(); ++at) {
        painter.setFont(nameFont);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QPointF(x, height() * 0.36), all[at].name);
        painter.setFont(valueFont);
        painter.setPen(palette().text().color());
        drawSteadily(&painter, valueMetrics, {x, height() * 0.84}, all[at].value);
        // The step stands on the left, and the counters on the right.
        x += widths[at] + (at == 0 ? spare - (gaps - 1) * gap : gap);
    }
}

} // namespace nqueens
