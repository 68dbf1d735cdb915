#include "core/job.h"

#include "base/cores.h"
#include "base/thread.h"
#include "core/mishaps.h"

#include <QMetaMethod>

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
    const auto failWith = [this, &run](const std::exception &error) {
        run.deliver = [this, message = Mishaps::describe(error)] { fail(message); };
    };
    try {
        run.thread = startThread([this, &run, threads, failWith](std::stop_token stop) {
            try {
                run.deliver = run.work(
                    {std::move(stop), threads, [&run](double part) { run.progress = part; }});
            } catch (const Cancelled &) {
                run.deliver = [this] { emit interrupted(); };
            } catch (const std::exception &error) {
                failWith(error);
            }
            run.hasEnded = true;
        });
    } catch (const std::system_error &noThread) {
        failWith(noThread);
        run.hasEnded = true;
    }
    m_clock.start();
    m_sinceProgress.start();
    m_timer.start(eagerPollMs);
    emit progressed();
}

void Job::fail(const QString &message)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&Job::failed)))
        emit failed(message);
    else
        Mishaps::report(message);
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
