#include "arguments.h"
#include "mainwindow.h"
#include "terminal.h"

#include <QApplication>

#include <cstdlib>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(WindowCommand)
};

// Without a display, Qt prints several warnings and aborts.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &, const QString &)
{
    if (type != QtFatalMsg)
        return;
    printMessage(
        Words::tr("The window needs a display, and none could be opened: check DISPLAY or, "
                  "on Wayland, install qt6-wayland. The commands in --help need none."));
    std::_Exit(BadUsage);
}

int run(const Arguments &arguments)
{
    if (!arguments.operands().isEmpty()) {
        throw Failure(
            Words::tr("Unknown command '%1'. Allowed: solve, trace, stats, render; see --help.")
                .arg(arguments.operands().first()));
    }
    // All of it is checked first, so that bad usage needs no display to be reported.
    const std::optional<Count> size = arguments.number("size", 1, maxSize);
    const std::optional<Count> step = arguments.number("step", 0);
    const std::optional<Speed> speed = arguments.speed();
    const Theme *theme = arguments.theme(false);
    const Convention convention = arguments.convention();
    const Puzzle puzzle =
        arguments.withSquares(Puzzle(static_cast<int>(size.value_or(Puzzle().size()))));

    int count = 1;
    std::string name = "nqueens";
    std::array<char *, 2> words{name.data(), nullptr};
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(count, words.data());
    qInstallMessageHandler(usual);

    MainWindow window;
    Playback &playback = window.playback();
    if (arguments.has("by"))
        playback.setConvention({convention.fill, playback.convention().numbering});
    if (arguments.has("base"))
        playback.setConvention({playback.convention().fill, convention.numbering});
    if (size || !puzzle.isEmpty())
        playback.setPuzzle(puzzle);
    if (speed)
        playback.setOption(&PlaybackOptions::speed, *speed);
    if (theme != nullptr)
        window.appearance().choose(*theme);
    if (step)
        playback.seek({.step = *step});
    if (arguments.has("play"))
        playback.play();
    window.show();
    return QApplication::exec();
}

} // namespace

Command windowCommand()
{
    return {{},
            {},
            Words::tr("Open the window."),
            QList<QCommandLineOption>{{"size", Words::tr("The board's size, from 1 to 32."), "N"},
                                      {"step", Words::tr("Start at this step."), "K"},
                                      {"speed", Words::tr("Steps a second, max or c64."), "S"},
                                      {"play", Words::tr("Start playing at once.")},
                                      {"theme", Words::tr("light, dark, contrast or c64."), "T"}}
                + Arguments::puzzleOptions(),
            run};
}

} // namespace nqueens
