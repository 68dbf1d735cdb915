#include "cli/signalwatch.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <array>
#include <unistd.h>
#endif

namespace nqueens {

void catchEndingSignals(void (*handler)(int))
{
    const auto catchUnlessIgnored = [handler](int number) {
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
    };
    catchUnlessIgnored(SIGINT);
    catchUnlessIgnored(SIGTERM);
#ifdef SIGHUP
    catchUnlessIgnored(SIGHUP);
#else
    catchUnlessIgnored(SIGBREAK);
#endif
}

#ifdef Q_OS_UNIX
namespace {

std::array<int, 2> wakeUp{};
volatile std::sig_atomic_t caught = 0;

// A handler may do next to nothing, so it only wakes the event loop. A second signal ends at once.
void wakeEventLoop(int number)
{
    caught = number;
    std::signal(number, SIG_DFL);
    [[maybe_unused]] const auto written = write(wakeUp[1], "", 1);
}

} // namespace

void endingInOrder(const std::function<void()> &work)
{
    std::optional<QSocketNotifier> notifier;
    if (pipe(wakeUp.data()) == 0) {
        notifier.emplace(wakeUp[0], QSocketNotifier::Read);
        QObject::connect(&*notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
        catchEndingSignals(wakeEventLoop);
    }
    work();
    if (caught != 0)
        std::raise(caught);
}
#else
void endingInOrder(const std::function<void()> &work)
{
    static std::atomic<int> caught = 0;
    // Windows runs a handler on a thread of its own, where it may post an event.
    catchEndingSignals([](int number) {
        caught = number;
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    work();
    if (caught != 0)
        endBySignal(caught);
}
#endif

} // namespace nqueens
