#pragma once

#include "base/task.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <list>
#include <thread>

namespace nqueens {

// Runs one piece of work at a time off the GUI thread. A timer pulls its progress and its result,
// so no signal ever crosses threads.
class Job final : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    // Cancels earlier work. `work(task)` runs on its own thread and must own what it uses;
    // `done(result)` runs on this one, unless the work was cancelled or threw a Failure.
    template <typename Work, typename Done>
    void start(Work work, Done done, int threads = 1)
    {
        launch(threads, [work = std::move(work), done](const Task &task) mutable -> Delivery {
            if constexpr (std::is_void_v<decltype(work(task))>) {
                work(task);
                return done;
            } else {
                return [done, result = work(task)] { done(result); };
            }
        });
    }

    // Returns at once; the thread winds down by itself.
    void cancel();
    // For work that writes: it runs on until it ends, and only then is it known whether it was too
    // late. Then `done` runs, or else `interrupted` is emitted. Asked twice, it cancels.
    void interrupt();

    bool isRunning() const;
    double progress() const;
    double secondsRunning() const { return static_cast<double>(m_clock.elapsed()) / 1000; }

    // For work that the user does not wait for: leaves a core to the window.
    static int backgroundThreads();

signals:
    // On starting and ending, and ten times a second between.
    void progressed();
    // While nobody listens, it goes to the Mishaps.
    void failed(const QString &message);
    void interrupted();

private:
    using Delivery = std::function<void()>;

    struct Run
    {
        std::atomic<double> progress = 0;
        std::atomic<bool> hasEnded = false;
        bool isAbandoned = false;
        // It is let go of here, after the thread has ended. Qt's shared containers would not
        // otherwise order that thread's reads before this one's next write.
        std::function<Delivery(const Task &)> work;
        Delivery deliver;
        std::jthread thread;
    };

    void launch(int threads, std::function<Delivery(const Task &)> work);
    void fail(const QString &message);
    void abandon();
    void poll();

    std::list<Run> m_runs; // Only the last can be uncancelled.
    QTimer m_timer;
    QElapsedTimer m_clock;
    QElapsedTimer m_sinceProgress;
};

} // namespace nqueens
