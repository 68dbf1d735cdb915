#include "features/repair/trialscard.h"

#include "core/numbers.h"
#include "features/repair/histogram.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"

#include <QBoxLayout>

namespace nqueens {

TrialsCard::TrialsCard(RepairPlayer &player, const Appearance &appearance)
    : m_player(player), m_appearance(appearance), m_heading(makeHeading()),
      m_progress(new ProgressStrip),
      m_histograms(new PaintedWidget([this](QPainter &painter, const QRectF &area) {
          if (m_trials)
              paintHistogram(painter, area, m_appearance.theme(), *m_trials);
      }))
{
    m_histograms->setObjectName("histograms");
    m_histograms->setAccessibleName(tr("Steps of the runs"));
    m_histograms->setMinimumHeight(90);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *header = new QHBoxLayout;
    header->addWidget(m_heading, 1);
    header->addWidget(makeButton({"closeTrials", tr("Close"), tr("Close the runs"), {}, "close"},
                                 [this] { dismiss(); }));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 6, 4);
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_progress);
    layout->addWidget(m_histograms, 1);

    connect(&player, &RepairPlayer::changed, this, &TrialsCard::followSetup);
    connect(m_progress, &ProgressStrip::cancelled, this, &TrialsCard::dismiss);
    connect(&m_running, &Job::failed, this, [this](const QString &message) {
        dismiss();
        showProblem(window(), message);
    });
    connect(&m_running, &Job::progressed, this, [this] {
        if (m_running.isRunning() && m_running.secondsRunning() > 0.2)
            m_progress->showProgress(tr("Running"), m_running);
        else
            m_progress->hide();
    });
}

void TrialsCard::open()
{
    local::Setup setup = m_player.setup();
    setup.ownStart.clear();
    setup.ownMoves.clear();
    if (std::exchange(m_setup, setup) == setup)
        return;
    m_trials.reset();
    m_histograms->update();
    m_heading->setText(plural(tr,
                              setup.startOrDefault() == local::Start::Greedy
                                  ? QT_TR_N_NOOP("%# greedy {start|starts}")
                                  : QT_TR_N_NOOP("%# random {start|starts}"),
                              runs));
    m_running.start([setup](const Task &task) { return local::runTrials(setup, runs, task); },
                    [this](const local::Trials &trials) { showTrials(trials); },
                    Job::backgroundThreads());
    emit openChanged();
}

// Another size may take very much longer, so that needs asking for.
void TrialsCard::followSetup()
{
    if (m_setup && m_player.problem().isEmpty() && m_player.setup().size == m_setup->size)
        open();
    else if (m_setup)
        dismiss();
}

void TrialsCard::dismiss()
{
    m_running.cancel();
    m_setup.reset();
    m_trials.reset();
    emit openChanged();
}

void TrialsCard::showTrials(const local::Trials &trials)
{
    m_trials = trials;
    m_histograms->setAccessibleDescription(describeTrials(trials));
    m_histograms->update();
}

} // namespace nqueens
