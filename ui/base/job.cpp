#include "base/job.h"

#include "base/cores.h"
#include "base/failure.h"
#include "base/thread.h"

namespace nqueens {
namespace {

constexpr int eagerPollMs = 2;
constexpr int progressMs = 100;

} // namespace

Job::Job(QObject *parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Job::poll);
}

Job::~Job() = default;

int Job::backgroundThreads()
{
    return std::max(1, allCores() - 1);
}

void Job::launch(int threads, std::function<Delivery(const Task &)> work)
{
    if (!m_runs.empty())
        abandon();
    Run &run = m_runs.emplace_back();
    run.work = std::move(work);
    run.thread = startThread([this, &run, threads](std::stop_token stop) {
        try {
            run.deliver =
                run.work({std::move(stop), threads, [&run](double part) { run.progress = part; }});
        } catch (const Cancelled &) {
            run.deliver = [this] { emit interrupted(); };
        } catch (const Failure &failure) {
            run.deliver = [this, message = failure.message()] { emit failed(message); };
        } catch (const std::bad_alloc &) {
            run.deliver = [this] { emit failed(tr("There is not enough memory.")); };
        } catch (const std::exception &error) {
            run.deliver = [this, cause = QString::fromLocal8Bit(error.what())] {
                emit failed(tr("The system could not carry on: %1.").arg(cause));
            };
        }
        run.hasEnded = true;
    });
    m_clock.start();
    m_sinceProgress.start();
    m_timer.start(eagerPollMs);
    emit progressed();
}

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit progressed();
}

void Job::interrupt()
{
    if (isRunning() && !m_runs.back().thread.request_stop())
        cancel();
}

void Job::abandon()
{
    m_runs.back().isAbandoned = true;
    m_runs.back().thread.request_stop();
}

bool Job::isRunning() const
{
    return !m_runs.empty() && !m_runs.back().isAbandoned;
}

double Job::progress() const
{
    return isRunning() ? m_runs.back().progress.load() : 0;
}

void Job::poll()
{
    Delivery deliver;
    if (isRunning() && m_runs.back().hasEnded) {
        deliver = std::move(m_runs.back().deliver);
        m_runs.pop_back();
    }
    m_runs.remove_if([](const Run &run) { return run.isAbandoned && run.hasEnded; });
    if (m_runs.empty())
        m_timer.stop();

    if (deliver) {
        deliver();
        emit progressed();
    } else if (isRunning() && m_sinceProgress.hasExpired(progressMs)) {
        m_sinceProgress.start();
        m_timer.setInterval(progressMs / 4);
        emit progressed();
    }
}

} // namespace nqueens
