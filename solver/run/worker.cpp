#include "run/worker.h"

#include "base/thread.h"

#include <chrono>
#include <utility>

namespace nqueens {
namespace {

using Clock = std::chrono::steady_clock;

// Several reports a frame, so that each frame finds a fresh one.
constexpr std::chrono::milliseconds reportInterval{4};
// A leap ends high in the tree, where the board is nearly empty. This many steps lead back down.
constexpr Count stepsToDescend = 1009;

} // namespace

Worker::Worker() : m_thread(startThread([this](const std::stop_token &quit) { serve(quit); })) {}

Worker::~Worker()
{
    cancel();
}

void Worker::start(std::shared_ptr<Search> search, const Step &from, const Order &order)
{
    cancel();
    const std::scoped_lock lock(m_mutex);
    m_stopCurrent = {};
    m_pending = Request{std::move(search), from, order, {m_stopCurrent.get_token()}, m_generation};
    m_changed.notify_all();
}

void Worker::cancel()
{
    const std::scoped_lock lock(m_mutex);
    ++m_generation;
    m_stopCurrent.request_stop();
    m_pending.reset();
    m_queue.clear();
    m_failure = nullptr;
    m_seekProgress = 0;
}

std::optional<Worker::Report> Worker::take()
{
    const std::scoped_lock lock(m_mutex);
    if (m_queue.empty() && m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    if (m_queue.empty())
        return std::nullopt;
    const Report report = m_queue.front();
    m_queue.pop_front();
    m_changed.notify_all();
    return report;
}

std::size_t Worker::queued() const
{
    const std::scoped_lock lock(m_mutex);
    return m_queue.size();
}

double Worker::seekProgress() const
{
    const std::scoped_lock lock(m_mutex);
    return m_seekProgress;
}

void Worker::serve(const std::stop_token &quit)
{
    while (true) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, quit, [this] { return m_pending.has_value(); });
        const std::optional<Request> request = std::exchange(m_pending, std::nullopt);
        lock.unlock();
        if (!request)
            return;
        try {
            std::visit([&](const auto &order) { carryOut(*request, order); }, request->order);
        } catch (const Cancelled &) {
            continue;
        } catch (const std::exception &) {
            lock.lock();
            if (request->generation == m_generation)
                m_failure = std::current_exception();
        }
    }
}

void Worker::carryOut(const Request &request, const Walk &)
{
    const std::unique_ptr<Cursor> cursor = request.search->cursor(request.from);
    while (cursor->forward())
        enqueue(request, {cursor->step(), cursor->step().isLast()});
}

void Worker::carryOut(const Request &request, const Run &run)
{
    const std::unique_ptr<Cursor> cursor = request.search->cursor(request.from);
    const Step &step = cursor->step();
    const auto isFinal = [&] {
        return step.isLast() || step.number() >= run.untilStep
               || (run.untilEvent.has(step.event) && step.number() > request.from.number());
    };
    const auto walkTo = [&](Count number) {
        while (step.number() < number && !isFinal()) {
            request.task.throwIfCancelled();
            cursor->forward();
        }
    };
    // Leaps cannot pass a solution unnoticed, but they do pass every other event.
    const bool canLeap = run.untilEvent.with(Event::Solution, false).isEmpty();
    const Count untilSolution =
        run.untilEvent.has(Event::Solution) ? step.counters.solutions + 1 : unlimited;

    const Clock::time_point start = Clock::now();
    do {
        const Clock::time_point due = Clock::now() + reportInterval;
        const double steps =
            run.stepsPerSecond * std::chrono::duration<double>(due - start).count();
        const Count paced =
            steps < 1e18 ? request.from.number() + static_cast<Count>(steps) : unlimited;
        const Goal goal{.step = std::min(paced, run.untilStep), .solution = untilSolution};
        if (!canLeap) {
            walkTo(goal.step);
        } else if (!cursor->advance(goal, request.task, [&] { return Clock::now() < due; })) {
            walkTo(std::min(goal.step, step.number() + stepsToDescend));
        }
        replaceQueue(request, {step, isFinal()});

        std::unique_lock lock(m_mutex);
        m_changed.wait_until(lock, request.task.stop, due, [] { return false; });
    } while (!isFinal());
}

void Worker::carryOut(const Request &request, const Seek &seek)
{
    Task task = request.task;
    task.onProgress = [&](double fraction) {
        const std::scoped_lock lock(m_mutex);
        if (request.generation == m_generation)
            m_seekProgress = fraction;
    };
    enqueue(request, {request.search->seek(seek.goal, task, request.from), true});
}

void Worker::enqueue(const Request &request, const Report &report)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, request.task.stop, [this] { return m_queue.size() < queueCapacity; });
    if (request.generation != m_generation)
        throw Cancelled();
    m_queue.push_back(report);
}

void Worker::replaceQueue(const Request &request, const Report &report)
{
    const std::scoped_lock lock(m_mutex);
    if (request.generation != m_generation)
        throw Cancelled();
    m_queue.assign(1, report);
}

} // namespace nqueens
