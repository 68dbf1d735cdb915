#include "core/saver.h"

#include "core/failure.h"

namespace nqueens {
namespace {

QList<const Saver *> &allSavers()
{
    static QList<const Saver *> savers;
    return savers;
}

} // namespace

Saver::Saver(std::function<Write()> prepare, QString questionOnQuitting)
    : m_prepare(std::move(prepare)), m_question(std::move(questionOnQuitting))
{
    allSavers() << this;
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, &Saver::save);
    connect(&*m_job, &Job::failed, this, &Saver::finish);
}

Saver::~Saver()
{
    allSavers().removeOne(this);
    const bool wasBusy = isBusy();
    m_job.reset();
    const bool hasFailed = wasBusy ? !m_done : !m_trouble.isEmpty();
    if (m_done)
        m_done();
    try {
        if (m_isWanted || hasFailed)
            m_prepare()();
    } catch (const Failure &failure) {
        qWarning("%s", qUtf8Printable(failure.message()));
    }
}

void Saver::save()
{
    m_isWanted = isBusy();
    if (m_isWanted)
        return;
    m_job->start([this, write = m_prepare()](const Task &) { m_done = write(); },
                 [this] {
                     std::exchange(m_done, {})();
                     finish({});
                     emit saved();
                 });
}

void Saver::finish(const QString &trouble)
{
    if (!trouble.isEmpty())
        m_retry.start();
    else if (m_isWanted)
        save();
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

QStringList Saver::questionsOnQuitting()
{
    QStringList questions;
    for (const Saver *saver : std::as_const(allSavers())) {
        if (!saver->m_trouble.isEmpty() && !saver->m_question.isEmpty())
            questions << saver->m_question;
    }
    questions.removeDuplicates();
    return questions;
}

} // namespace nqueens
