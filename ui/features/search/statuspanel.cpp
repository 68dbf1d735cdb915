#include "features/search/statuspanel.h"

#include "core/numbers.h"
#include "features/search/searchtimeline.h"
#include "widgets/controls.h"
#include "widgets/counterstrip.h"
#include "widgets/progressstrip.h"

#include <QBoxLayout>

namespace nqueens {
namespace {

// A jump that ends sooner would only make the strip flicker.
constexpr int patienceMs = 200;

} // namespace

StatusPanel::StatusPanel(Playback &playback, const Appearance &appearance, const SkinView &screen,
                         QMenu &menu, const QList<QAction *> &actions)
    : m_playback(playback), m_timeline(new SearchTimeline(playback, appearance)),
      m_seek(new ProgressStrip), m_counters(new CounterStrip(playback)), m_c64Note(makeNote())
{
    auto *line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(m_timeline, 1);
    line->addSpacing(6);
    line->addWidget(makeButton(addCommand(menu,
                                          {"zoomOut",
                                           tr("Zoom &out"),
                                           tr("Show more steps on the timeline"),
                                           {Qt::CTRL | Qt::Key_Minus},
                                           "zoom-out"},
                                          [this] { m_timeline->zoom(0.25); }),
                               Qt::ToolButtonIconOnly));
    line->addWidget(makeButton(addCommand(menu,
                                          {"zoomIn",
                                           tr("Zoom &in"),
                                           tr("Show fewer steps on the timeline"),
                                           {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                                           "zoom-in"},
                                          [this] { m_timeline->zoom(4); }),
                               Qt::ToolButtonIconOnly));
    line->addWidget(makeButton(addCommand(menu,
                                          {"zoomFit",
                                           tr("&Whole search"),
                                           tr("Show the whole search on the timeline"),
                                           {Qt::CTRL | Qt::Key_0},
                                           "fit"},
                                          [this] { m_timeline->showWhole(); }),
                               Qt::ToolButtonIconOnly));
    // The wheel and the keys zoom any timeline, but a short one has no need of buttons.
    QList<QWidget *> zoomButtons;
    for (int at = 2; at < line->count(); ++at)
        zoomButtons << line->itemAt(at)->widget();
    const auto offerZoom = [zoomButtons, &playback] {
        constexpr double longSearch = 100'000;
        for (QWidget *button : zoomButtons)
            button->setVisible(playback.extent().steps > longSearch);
    };
    connect(&playback, &Playback::searchChanged, this, offerZoom);
    for (QAction *action : actions) {
        QToolButton *button = makeButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                                         : Qt::ToolButtonIconOnly);
        line->addWidget(button);
        if (!action->isEnabled())
            button->hide();
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }

    auto *comparison = new ProgressStrip;
    comparison->setObjectName("comparison");
    m_seek->setObjectName("seek");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 12, 2);
    layout->setSpacing(0);
    m_messages = {comparison, m_seek};
    layout->addLayout(line);
    layout->addWidget(m_counters);
    layout->addWidget(m_c64Note);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    m_c64Note->setObjectName("c64Note");
    m_c64Note->setAlignment(Qt::AlignRight);
    const auto explain = [this, &appearance, &screen] {
        m_c64Note->setText(appearance.theme().isC64() ? screen.noteOnCounters() : QString());
        setShowsCounters(!m_counters->isHidden());
    };
    connect(&appearance, &Appearance::changed, this, explain);
    connect(&playback, &Playback::searchChanged, this, explain);
    m_c64Note->hide();
    offerZoom();

    connect(&screen, &SkinView::remarkChanged, this,
            [comparison, &screen] { comparison->showMessage(screen.remark()); });
    connect(m_seek, &ProgressStrip::cancelled, &playback, &Playback::pause);
    connect(&playback, &Playback::seekProgressed, this, &StatusPanel::showSeek);
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_seeking.start();
        m_seek->hide();
    });
}

void StatusPanel::setShowsCounters(bool shows)
{
    m_counters->setVisible(shows);
    m_c64Note->setVisible(shows && !m_c64Note->text().isEmpty());
}

void StatusPanel::showSeek()
{
    if (!m_seeking.hasExpired(patienceMs))
        return;
    const Counters reached = m_playback.extent().furthest.counters;
    const double fraction = m_playback.seekProgress();
    m_seek->showProgress(tr("Searching. Steps so far: %1. Solutions: at least %2.")
                             .arg(formatCount(reached.steps()), formatCount(reached.solutions)),
                         fraction > 1e-4 ? std::optional(fraction) : std::nullopt);
}

} // namespace nqueens
