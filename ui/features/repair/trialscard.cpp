#include "features/repair/trialscard.h"

#include "core/numbers.h"
#include "features/repair/histogram.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"

#include "features/repair/repairsetting.h"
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

    connect(&player, &RepairPlayer::changed, this, &TrialsCard::follow);
    appearance.view().watch({&setting::runs}, this, [this] { follow(); });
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

void TrialsCard::follow()
{
    const bool isWanted = m_appearance.view()[setting::runs] && m_player.isInView();
    const local::Setup setup = setupOfRuns(m_player.setup());
    // Another size may take very much longer, so that needs asking for.
    if (isWanted && (!m_player.problem().isEmpty() || (m_setup && m_setup->size != setup.size))) {
        dismiss();
        return;
    }
    if (const std::optional<local::Setup> wanted = isWanted ? std::optional(setup) : std::nullopt;
        std::exchange(m_setup, wanted) == wanted)
        return;
    m_running.cancel();
    m_trials.reset();
    m_histograms->update();
    m_heading->setText(titleOfRuns(setup));
    if (isWanted)
        m_running.start(
            [setup](const Task &task) { return local::runTrials(setup, runsOfHistogram, task); },
            [this](const local::Trials &trials) { showTrials(trials); }, Job::backgroundThreads());
    emit changed();
}

void TrialsCard::dismiss()
{
    m_appearance.view().set(setting::runs, false);
}

void TrialsCard::showTrials(const local::Trials &trials)
{
    m_trials = trials;
    m_histograms->setAccessibleDescription(describeTrials(trials));
    m_histograms->update();
    emit changed();
}

} // namespace nqueens
