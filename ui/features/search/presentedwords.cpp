#include "features/search/presentedwords.h"

#include "show/prose.h"
#include "widgets/controls.h"
#include "widgets/counterstrip.h"

#include <QBoxLayout>

namespace nqueens {

PresentedWords::PresentedWords(const Stage &stage, const SkinView &screen)
    : m_stage(stage), m_screen(screen),
      m_words(new PaintedWidget(
          [this](QPainter &painter, const QRectF &area) { paintWords(painter, area); })),
      m_counters(new CounterStrip(stage.playback))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 0, 20, 0);
    layout->setSpacing(0);
    layout->addWidget(m_words);
    layout->addWidget(m_counters);
    connect(&stage.playback, &Playback::frameChanged, m_words, qOverload<>(&QWidget::update));
    connect(&screen, &SkinView::remarkChanged, m_words, qOverload<>(&QWidget::update));
}

void PresentedWords::fitTo(QSize screen)
{
    const bool isC64 = m_stage.view[setting::c64];
    const int unit = std::min(screen.height(), screen.width() * 3 / 4);
    m_words->setFixedHeight(isC64 ? unit / 22 : unit / 9);
    m_counters->setFixedHeight(unit / 17);
    m_counters->setVisible(!isC64);
}

void PresentedWords::paintWords(QPainter &painter, const QRectF &area) const
{
    const Scene scene = m_stage.playback.scene(m_stage.appearance);
    if (m_stage.view[setting::c64]) {
        painter.setPen(scene.theme->text);
        drawFittedText(painter, area, m_screen.remark(), sizedFont(area.height() * 0.65));
    } else {
        // The sentence's own layout keeps room for a second line, which this width never needs.
        paintSentence(painter, area.adjusted(0, 0, 0, area.height() * 0.3), *scene.theme,
                      m_stage.playback.sentence());
    }
}

} // namespace nqueens
