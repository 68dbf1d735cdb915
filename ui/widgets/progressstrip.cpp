#include "widgets/progressstrip.h"

#include "core/numbers.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QUrl>

namespace nqueens {

namespace {

constexpr int widestBar = 140;

} // namespace

ProgressStrip::ProgressStrip(QWidget *parent)
    : QWidget(parent), m_text(makeLabel()), m_bar(new QProgressBar),
      m_cancel(
          makeButton({"cancel", tr("Cancel"), tr("Stop this work")}, [this] { emit cancelled(); })),
      m_open(makeButton({"openResult", tr("Open"), tr("Open what was saved")},
                        [this] { openResult(); })),
      m_dismiss(makeButton({"dismiss", tr("Dismiss"), tr("Hide this message"), {}, "close"},
                           [this] { hide(); }))
{
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setRange(0, 1000);
    m_bar->setFixedWidth(widestBar);
    m_bar->setAccessibleName(tr("Progress"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_bar, m_cancel, m_open, m_dismiss})
        layout->addWidget(widget);
    hide();
}

void ProgressStrip::showProgress(const QString &text, std::optional<double> fraction)
{
    m_text->setText(text);
    m_bar->setValue(qRound(fraction.value_or(0) * m_bar->maximum()));
    m_bar->setVisible(fraction.has_value());
    if (!isShowingProgress())
        m_cancel->show();
    m_open->hide();
    m_dismiss->hide();
    show();
}

void ProgressStrip::showProgress(const QString &activity, const Job &job)
{
    const std::optional<double> left = secondsLeft(job.progress(), job.secondsRunning());
    //: %1 names the work, such as "Counting", and %2 is a time, such as "3 minutes".
    showProgress(left ? tr("%1, about %2 left").arg(activity, formatDuration(*left)) : activity,
                 job.progress());
}

void ProgressStrip::showMessage(const QString &text)
{
    showResult(text, {});
}

void ProgressStrip::showResult(const QString &text, const QString &path)
{
    m_result = path;
    m_text->setText(text);
    m_open->setVisible(!path.isEmpty());
    m_bar->hide();
    m_cancel->hide();
    m_dismiss->show();
    setVisible(!text.isEmpty());
}

// In a narrow place the words matter more than the bar.
void ProgressStrip::resizeEvent(QResizeEvent *)
{
    m_bar->setFixedWidth(std::min(widestBar, width() / 7));
}

void ProgressStrip::openResult()
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_result)))
        showProblem(
            this,
            tr("No program on this computer opens %1.").arg(QDir::toNativeSeparators(m_result)));
}

void ProgressStrip::setCancellable(bool cancellable)
{
    m_cancel->setVisible(cancellable);
}

bool ProgressStrip::isShowingProgress() const
{
    return !isHidden() && m_dismiss->isHidden();
}

QString ProgressStrip::text() const
{
    return isHidden() ? QString() : m_text->text();
}

} // namespace nqueens
