#pragma once

#include "run/search.h"

#include <condition_variable>
#include <deque>
#include <exception>
#include <limits>
#include <memory>
#include <mutex>
#include <thread>
#include <variant>

namespace nqueens {

// Runs the search on its own thread and leaves what it finds in a bounded queue, for the caller
// to pull. The worker never calls back, so a slow reader only makes it wait.
class Worker
{
public:
    static constexpr std::size_t queueCapacity = 256;
    static constexpr double topSpeed = std::numeric_limits<double>::infinity();

    // Reports every step.
    struct Walk
    {
    };
    // Keeps a pace above the frame rate, and reports only the latest step.
    struct Run
    {
        double stepsPerSecond = topSpeed;
        Count untilStep = unlimited;
        EventSet untilEvent;
    };
    // Reports the goal's step, after its progress if it is far off.
    struct Seek
    {
        Goal goal;
    };
    using Order = std::variant<Walk, Run, Seek>;

    struct Report
    {
        Step step;
        bool isFinal = false; // Nothing follows for this order.
    };

    Worker();
    ~Worker();
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;

    // Both return at once. Nothing from an earlier order is reported after them.
    void start(std::shared_ptr<Search> search, const Step &from, const Order &order);
    void cancel();

    // After an order's last report, throws what made it fail, such as std::bad_alloc.
    std::optional<Report> take();
    std::size_t queued() const;
    double seekProgress() const;

private:
    struct Request
    {
        std::shared_ptr<Search> search;
        Step from;
        Order order;
        Task task;
        Count generation = 0;
    };

    void serve(const std::stop_token &quit);
    void carryOut(const Request &request, const Walk &walk);
    void carryOut(const Request &request, const Run &run);
    void carryOut(const Request &request, const Seek &seek);
    void enqueue(const Request &request, const Report &report);
    void replaceQueue(const Request &request, const Report &report);

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<Request> m_pending;
    std::stop_source m_stopCurrent;
    Count m_generation = 0;
    std::deque<Report> m_queue;
    std::exception_ptr m_failure;
    double m_seekProgress = 0;
    std::jthread m_thread; // Last, so that it ends before the rest is destroyed.
};

} // namespace nqueens
