#include "cli/terminal.h"

#include "base/thread.h"
#include "cli/arguments.h"
#include "cli/forecast.h"
#include "cli/signalwatch.h"
#include "core/console.h"
#include "core/numbers.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include "core/text.h"
#include <atomic>
#include <condition_variable>
#include <cstdio>

namespace nqueens {
namespace {

constexpr std::chrono::milliseconds watchInterval{20};
constexpr int progressMs = 250;
constexpr int graceMs = 3000;

std::atomic<int> caughtSignal = 0;

void catchSignal(int number)
{
    caughtSignal = number;
}

void endByCaughtSignal()
{
    if (const int number = caughtSignal; number != 0)
        endBySignal(number);
}

// Spaces wipe the line before, since an old Windows console knows no escape codes.
void drawProgress(const QString &line)
{
    constexpr int width = 60;
    writeToStandardError('\r' + QString(width, ' ') + '\r' + line);
}

// A signal handler may do next to nothing, so a thread watches for its flag.
void watch(const std::stop_token &done, std::stop_source work, const std::atomic<double> &progress,
           Forecast forecast, bool drawsProgress)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    QElapsedTimer running;
    QElapsedTimer stopping;
    running.start();
    qint64 nextDrawing = 2LL * progressMs;
    bool hasDrawn = false;
    while (!never.wait_for(lock, done, watchInterval, [&] { return done.stop_requested(); })) {
        if (caughtSignal != 0 && work.request_stop())
            stopping.start();
        // The work may be stuck on a pipe that nobody reads.
        if (stopping.isValid() && stopping.hasExpired(graceMs))
            endByCaughtSignal();
        const double seconds = static_cast<double>(running.elapsed()) / 1000;
        if (const std::optional<QString> news = forecast.update(progress, seconds)) {
            if (hasDrawn)
                drawProgress({});
            printMessage(*news);
        }
        if (drawsProgress && running.elapsed() >= nextDrawing) {
            nextDrawing += progressMs;
            const QString percent = QString::number(progress * 100, 'f', 1);
            const auto left = secondsLeft(progress, seconds);
            //: %1 is a percentage, and %2 a length of time such as "3 hours".
            drawProgress(left ? Text::tr("%1%, about %2 left").arg(percent, formatDuration(*left))
                              : Text::tr("%1%").arg(percent));
            hasDrawn = true;
        }
    }
    if (hasDrawn)
        drawProgress({});
}

} // namespace

void printMessage(const QString &message)
{
    static const QRegularExpression control(R"(\p{Cc})");
    writeToStandardError("nqueens: " + QString(message).replace(control, "?") + '\n');
}

bool isWatched()
{
    return isTerminal(stderr);
}

void runInTerminal(const Arguments &arguments, const std::function<void(const Task &)> &work,
                   double expectedSeconds)
{
    if (arguments.has("output") || arguments.has("checkpoint") || arguments.has("feedback"))
        catchEndingSignals(catchSignal);
    Forecast forecast;
    if (const std::optional<QString> warning = forecast.start(expectedSeconds))
        printMessage(*warning);
    // Lines that stream to the same terminal are their own sign of progress.
    const bool streamsHere = !arguments.has("output") && arguments.streams() && isTerminal(stdout);
    const std::stop_source stop;
    std::atomic<double> progress = 0;
    try {
        const std::jthread watcher = startThread([&](const std::stop_token &done) {
            watch(done, stop, progress, forecast, isWatched() && !streamsHere);
        });
        work(
            {stop.get_token(), arguments.threads(), [&](double fraction) { progress = fraction; }});
    } catch (const Cancelled &) {
        endByCaughtSignal();
        throw;
    }
}

} // namespace nqueens
