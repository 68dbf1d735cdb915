#include "measure.h"

#include "backtracking/methodsetting.h"
#include "features/compare/raceview.h"
#include "features/repair/repairboard.h"
#include "features/search/searchboard.h"
#include "features/search/searchview.h"
#include "features/solutions/solutionspage.h"
#include "output/export.h"
#include "widgets/exporter.h"
#include "window/mainwindow.h"

#include <QEventLoop>
#include <QProcess>

#include "backtracking/solutionsdocument.h"
#include "features/compare/comparesetting.h"
#include "features/repair/repairpage.h"
#include <random>

namespace nqueens::benchmark {
namespace {

struct Window
{
    LessonStage stage;
    MainWindow widget{stage};
};

// Counts a widget's paints, and finds the longest time that the event loop was kept waiting.
class Smoothness final : public QObject
{
public:
    explicit Smoothness(QWidget &widget)
    {
        widget.installEventFilter(this);
        connect(&m_heartbeat, &QTimer::timeout, this,
                [this] { m_longestStall = std::max(m_longestStall, m_sinceBeat.restart()); });
        m_heartbeat.start(2);
        m_sinceBeat.start();
        m_clock.start();
    }

    bool hasPainted() const { return m_frames > 0; }
    void reportStall() const
    {
        report("longest stall of the GUI thread", static_cast<double>(m_longestStall), "ms");
    }
    void reportAll() const
    {
        report("frames", m_frames * 1000.0 / static_cast<double>(m_clock.elapsed()), "a second");
        reportStall();
        report("memory", residentMegabytes(), "MB");
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        m_frames += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    QTimer m_heartbeat;
    QElapsedTimer m_clock;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestStall = 0;
    int m_frames = 0;
};

void runFor(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void runUntil(const std::function<bool()> &condition)
{
    while (!condition())
        runFor(0.001);
}

QWidget &viewportOf(Window &window)
{
    const SearchView &view = *window.widget.findChild<SearchView *>();
    return &view.shown() == &view.board() ? *view.board().viewport() : view.shown();
}

void prepare(Window &window, int size, QSize pixels = {1280, 820})
{
    window.widget.resize(pixels);
    window.widget.show();
    window.stage.playback.setPuzzle(Puzzle(size));
    runUntil([&] { return !window.stage.playback.building().isRunning(); });
    runFor(0.5);
}

// Size 16 is over in a second, so it starts again whenever it ends. Returns the steps a second.
double playRepeatedly(Transport &playback, Speed speed, double seconds)
{
    const QObject scope;
    double finished = 0;
    QObject::connect(
        &playback, &Transport::moved, &scope,
        [&] {
            if (playback.isAtEnd()) {
                finished += static_cast<double>(playback.place());
                playback.play();
            }
        },
        Qt::QueuedConnection);
    playback.goTo(0);
    playback.setOption(&PlaybackOptions::speed, speed);
    playback.play();
    runFor(seconds);
    playback.pause();
    return (finished + static_cast<double>(playback.place())) / seconds;
}

} // namespace

// In a process of its own, so that loading the libraries counts.
void firstPicture()
{
    if (qEnvironmentVariableIsSet("NQUEENS_FIRST_PICTURE")) {
        Window window;
        window.widget.show();
        const Smoothness smoothness(viewportOf(window));
        runUntil([&] { return smoothness.hasPainted(); });
        std::_Exit(0);
    }
    qputenv("NQUEENS_FIRST_PICTURE", "1");
    report("from start to first picture",
           1000 * secondsFor([] {
               QProcess process;
               process.start(QCoreApplication::applicationFilePath(), {"start"});
               process.waitForFinished();
           }),
           "ms");
    qunsetenv("NQUEENS_FIRST_PICTURE");
}

void topSpeed()
{
    Window window;
    prepare(window, 16);
    {
        const Smoothness smoothness(viewportOf(window));
        report("size 16 at top speed", playRepeatedly(window.stage.playback, Speed::top(), 5) / 1e6,
               "million steps a second");
        smoothness.reportAll();
    }
    runFor(1);
    const double before = processorSeconds();
    runFor(3);
    report("processor time in 3 s of pause", (processorSeconds() - before) * 1000, "ms");
}

void allPanes()
{
    for (const QSize pixels : {QSize(1440, 900), QSize(3840, 2160)}) {
        Window window;
        for (const char *pane : {"pane.tree", "pane.code", "pane.statistics"})
            window.widget.findChild<QAction *>(pane)->trigger();
        prepare(window, 16, pixels);
        const Smoothness smoothness(viewportOf(window));
        report(QString("%1 pixels wide").arg(pixels.width()),
               playRepeatedly(window.stage.playback, Speed::top(), 5) / 1e6,
               "million steps a second");
        smoothness.reportAll();
    }
}

// From where the trails begin and the shelf fills.
void guidedPace()
{
    for (const QSize pixels : {QSize(1280, 820), QSize(3840, 2160)}) {
        Window window;
        prepare(window, 8, pixels);
        Playback &playback = window.stage.playback;
        playback.goTo(6000);
        runFor(0.5);
        const Smoothness smoothness(viewportOf(window));
        playback.play();
        runFor(6);
        report(QString("%1 pixels wide").arg(pixels.width()),
               static_cast<double>(playback.place() - 6000) / 6, "steps a second");
        smoothness.reportAll();
    }
}

void comparing()
{
    Window window;
    prepare(window, 14);
    window.stage.view.set(setting::page, setting::comparePage);
    window.stage.view.set(setting::speed, Speed::of(1000));
    runFor(1);
    const Smoothness smoothness(
        *window.widget.findChild<RaceView *>()->findChild<BoardView *>()->viewport());
    window.widget.findChild<QAction *>("play")->trigger();
    runFor(4);
    smoothness.reportAll();
}

void millionQueens()
{
    Window window;
    prepare(window, 8);
    RepairPlayer &repair = window.widget.findChild<RepairPage *>()->player();
    window.stage.view.set(setting::page, setting::repairPage);
    for (const local::Start start : {local::Start::Greedy, local::Start::Random}) {
        repair.setSetup({.size = 1'000'000, .start = start});
        runUntil([&] { return repair.isReady(); });
        const Smoothness smoothness(*window.widget.findChild<RepairBoard *>()->viewport());
        report(start == local::Start::Greedy ? "from a greedy start" : "from a random start",
               playRepeatedly(repair, Speed::of(60), 5), "steps a second");
        smoothness.reportAll();
    }
}

void endurance()
{
    Window window;
    prepare(window, 16);
    for (int minute = 1; minute <= 5; ++minute) {
        playRepeatedly(window.stage.playback, Speed::top(), 60);
        report(QString("memory after minute %1 at top speed").arg(minute), residentMegabytes(),
               "MB");
    }
}

void c64()
{
    Window window;
    window.stage.view.set(setting::c64, true);
    window.stage.view.set(setting::crt, true);
    prepare(window, 12, {1920, 1080});
    const Smoothness smoothness(viewportOf(window));
    playRepeatedly(window.stage.playback, Speed::of(1000), 5);
    smoothness.reportAll();
}

void gallery()
{
    for (const int size : {16, 18}) {
        Window window;
        prepare(window, size);
        window.widget.findChild<QAction *>("showSolutions")->trigger();
        runFor(0.3);
        const SolutionsPage &page = *window.widget.findChild<SolutionsPage *>();
        std::mt19937_64 random(size);
        std::vector<double> seconds(100);
        for (double &each : seconds) {
            const Count position = random() % page.browser().count();
            each = secondsFor(
                [&] {
                    page.grid().select(position);
                    runUntil([&] { return page.browser().entry(position).has_value(); });
                    page.grid().repaint();
                },
                1);
        }
        std::ranges::sort(seconds);
        report(QString("size %1: 99 in 100 screens of thumbnails within").arg(size),
               seconds[98] * 1000, "ms");
        report("memory", residentMegabytes(), "MB");
    }
}

void exporting()
{
    Window window;
    prepare(window, 16);
    const ExportRequest request{.search = window.stage.playback.search(),
                                .document = std::make_shared<SolutionsDocument>(),
                                .count = unlimited,
                                .format = Format::forSolutions()[1]};
    Exporter &exporter = *window.widget.findChild<Exporter *>();
    const Smoothness smoothness(viewportOf(window));
    report("size 16 as CSV from the window",
           secondsFor(
               [&] {
                   exporter.start({.run = [&](const Task &task) {
                       runExport(request, QProcess::nullDevice(), task);
                   }});
                   runUntil([&] { return !exporter.isBusy(); });
               },
               1),
           "s");
    smoothness.reportStall();
    report("memory", residentMegabytes(), "MB");
}

} // namespace nqueens::benchmark
