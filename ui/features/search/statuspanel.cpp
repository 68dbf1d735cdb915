#include "features/search/statuspanel.h"

#include "core/numbers.h"
#include "widgets/controls.h"
#include "widgets/counterstrip.h"
#include "widgets/progressstrip.h"
#include "widgets/timeline.h"

#include <QBoxLayout>

namespace nqueens {
namespace {

// A jump that ends sooner would only make the strip flicker.
constexpr int patienceMs = 200;

} // namespace

StatusPanel::StatusPanel(Playback &playback, const Appearance &appearance, const C64Tracker &c64,
                         QMenu &menu, const QList<QAction *> &actions)
    : m_playback(playback), m_timeline(new Timeline(playback, appearance)),
      m_seek(new ProgressStrip), m_counters(new CounterStrip(playback)),
      m_c64Note(makeNote(tr(
          "The C64 program has its own BACKTRACKS: every queen removed, and one more at the end.")))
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
    layout->addWidget(comparison);
    layout->addWidget(m_seek);
    layout->addLayout(line);
    layout->addWidget(m_counters);
    layout->addWidget(m_c64Note);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    m_c64Note->setObjectName("c64Note");
    m_c64Note->setAlignment(Qt::AlignRight);
    const auto explain = [this, &appearance] {
        m_hasTwoCounts = appearance.theme().isC64() && m_playback.puzzle().isEmpty();
        setShowsCounters(!m_counters->isHidden());
    };
    connect(&appearance, &Appearance::changed, this, explain);
    connect(&playback, &Playback::searchChanged, this, explain);
    m_c64Note->hide();

    const auto compare = [comparison, &c64] { comparison->showMessage(c64.comparison()); };
    connect(&c64, &C64Tracker::changed, this, compare);
    connect(&playback, &Playback::stepped, this, compare);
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
    m_c64Note->setVisible(shows && m_hasTwoCounts);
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
