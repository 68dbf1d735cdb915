#include "backtracking/methodsetting.h"
#include "cli/arguments.h"
#include "cli/display.h"
#include "core/language.h"
#include "window/mainwindow.h"

#include "core/failure.h"
#include "core/text.h"
#include "features/follow/followsetting.h"
#include "features/follow/programfeed.h"
#include "features/lessons/contents.h"
#include <QApplication>
#include <QFileInfo>

namespace nqueens {
namespace {

QString lessonPath(const Arguments &arguments)
{
    const QStringList files =
        arguments.operands()
        + (arguments.has("puzzle") ? QStringList(arguments.value("puzzle")) : QStringList());
    if (files.size() > 1
        || (!files.isEmpty() && !arguments.has("puzzle") && !QFileInfo::exists(files.first()))) {
        throw Failure(Text::tr("'%1' is no command, and not one file that exists. The commands "
                               "are solve, trace, stats, compare, count, sum, repair, render, "
                               "worksheet, check, mark, follow and prg.")
                          .arg(files.join(' ')));
    }
    return files.value(0);
}

// Until it closes. It returns its work if it is to open again in another language.
std::optional<MainWindow::Work>
runWindow(const QString &language, const std::function<void(LessonStage &, MainWindow &)> &start)
{
    speak(language);
    LessonStage stage;
    MainWindow window(stage);
    start(stage, window);
    QApplication::exec();
    return window.workToReopen();
}

int runWindow(const Arguments &arguments)
{
    const QString path = lessonPath(arguments);
    // All of it is checked first, so that bad usage needs no display to be reported.
    const std::optional<Count> size = arguments.number("size", 1, maxSize);
    const std::optional<Count> step = arguments.number("step", 0);
    const std::optional<Speed> speed = arguments.speed();
    const Theme *theme = arguments.theme(false);
    const Convention convention = arguments.convention();
    const bool hasSquares = arguments.has("queen") || arguments.has("block");
    // The window can show a solution, or ask what a file means, where a command could not.
    const Contents contents = arguments.has("puzzle") ? arguments.lesson()
                              : path.isEmpty()        ? Lesson()
                              : hasSquares            ? readLessonFile(path, {convention})
                                                      : readContents(path, {convention});
    const auto *boards = std::get_if<TextBoards>(&contents);
    Lesson lesson = boards == nullptr ? std::get<Lesson>(contents) : Lesson();
    if (size && !path.isEmpty())
        throw Failure(Text::tr("Give --size or a file, not both."));
    if (size)
        lesson.puzzle = Puzzle(static_cast<int>(*size));
    if (hasSquares)
        lesson.puzzle = arguments.withSquares(lesson.puzzle);
    const Method method = arguments.withMethodOptions(lesson.method);
    if (arguments.has("follow"))
        checkOutputFile(arguments.value("follow"));

    const std::optional<QString> language = arguments.language();

    const auto start = [&](LessonStage &stage, MainWindow &window) {
        Playback &playback = stage.playback;
        if (boards != nullptr) {
            // A question about the file would open behind a window that came later.
            window.show();
            window.openBoards(*boards, path);
        } else if (size || !path.isEmpty() || !lesson.puzzle.isEmpty()) {
            window.openLesson(lesson, path);
        }
        if (method != lesson.method)
            chooseMethod(playback, method);
        if (arguments.has("by"))
            stage.view.set(setting::fill, convention.fill);
        if (arguments.has("base"))
            stage.view.set(setting::numbering, convention.numbering);
        if (speed)
            stage.view.set(setting::speed, *speed);
        if (theme != nullptr)
            stage.view.set(setting::theme, theme->id);
        if (arguments.has("follow")) {
            stage.view.set(setting::followRequest,
                           {arguments.value("follow"), static_cast<int>(size.value_or(0)), step,
                            arguments.has("play")});
        } else {
            if (step)
                playback.seek({.step = *step});
            if (arguments.has("play"))
                playback.play();
        }
        window.show();
        if (arguments.has("present"))
            window.present();
    };
    withDisplay([&] {
        auto work = runWindow(language.value_or(windowLanguage()), start);
        while (work) {
            work = runWindow(windowLanguage(), [left = *work](LessonStage &, MainWindow &window) {
                window.show();
                window.takeOver(left);
            });
        }
    });
    return Done;
}

} // namespace

Command windowCommand()
{
    return {{},
            Text::tr("[LESSON]"),
            Text::tr("Open the window."),
            QList<QCommandLineOption>{
                {"size", Text::tr("The board's size, from 1 to 32."), "N"},
                {"step", Text::tr("Start at this step."), "K"},
                {"speed", Text::tr("Steps a second, guided, max or c64."), "S"},
                {"follow", Text::tr("Watch the search that a program prints. - is standard input."),
                 Text::tr("FILE")},
                {"present", Text::tr("Start in the full-screen presentation.")},
                {"play", Text::tr("Start playing at once.")},
                {"theme", Text::tr("light, dark, contrast or c64."), "T"}}
                + methodOptions() + puzzleOptions(),
            runWindow};
}

} // namespace nqueens
