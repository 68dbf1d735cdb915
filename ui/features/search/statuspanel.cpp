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
      m_seek(new ProgressStrip), m_counters(new CounterStrip(playback))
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
    QList<std::function<void()>> offers{offerZoom};
    for (QAction *action : actions) {
        QToolButton *button = makeButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                                         : Qt::ToolButtonIconOnly);
        line->addWidget(button);
        const auto offer = [button, action, &appearance,
                            isOfScreen = screen.actions().contains(action)] {
            button->setVisible(isOfScreen ? appearance.theme().isC64() : action->isEnabled());
        };
        connect(action, &QAction::enabledChanged, button, offer);
        connect(&appearance, &Appearance::changed, button, offer);
        offers << offer;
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

    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    // The C64 screen has counters of its own.
    offers << [this, &appearance] { m_counters->setVisible(!appearance.theme().isC64()); };
    connect(&appearance, &Appearance::changed, this, offers.last());
    // Only now do the widgets have a parent, without which showing one would open a window.
    for (const auto &offer : std::as_const(offers))
        offer();

    connect(&screen, &SkinView::remarkChanged, this,
            [comparison, &screen] { comparison->showMessage(screen.remark()); });
    connect(m_seek, &ProgressStrip::cancelled, &playback, &Playback::pause);
    connect(&playback, &Playback::seekProgressed, this, &StatusPanel::showSeek);
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_seeking.start();
        m_seek->hide();
    });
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
