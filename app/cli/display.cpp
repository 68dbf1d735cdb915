#include "cli/display.h"

#include "cli/command.h"
#include "cli/signalwatch.h"
#include "cli/terminal.h"
#include "core/console.h"
#include "core/language.h"
#include "show/ownfonts.h"

#include <QApplication>
#include <QFont>

#include "core/text.h"
#include <array>
#include <cstdlib>

namespace nqueens {
namespace {

// Qt gets none of the real arguments, so it takes none of them for its own.
struct BareCommandLine
{
    int count = 1;
    std::string name = "nqueens";
    std::array<char *, 2> words{name.data(), nullptr};
};

// Without a display, Qt prints several warnings and aborts.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &, const QString &)
{
    if (type != QtFatalMsg)
        return;
    printMessage(Text::tr("The window needs a display, and none could be opened: check DISPLAY or, "
                          "on Wayland, install qt6-wayland. The commands in --help need none."));
    std::_Exit(BadUsage);
}

} // namespace

void speak(const QString &language)
{
    useLanguage(language);
    // Left to itself, the system may take Chinese characters from a Japanese font.
    QFont font = QGuiApplication::font();
    static const QStringList usual = font.families();
    QStringList families = QStringList("Inter") + usual + fontsOfLanguage();
    families.removeDuplicates();
    font.setFamilies(families);
    QGuiApplication::setFont(font);
}

void withDisplay(const std::function<void()> &work)
{
    BareCommandLine line;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(line.count, line.words.data());
    qInstallMessageHandler(usual);
    leaveOwnConsole();
    loadOwnFonts();
    QApplication::setDesktopFileName("org.nqueens.nqueens");
    endingInOrder(work);
}

void withoutDisplay(const std::function<void()> &work)
{
    if (QCoreApplication::instance() != nullptr) {
        work();
        return;
    }
    // Windows always has a display, and there the offscreen platform finds no font.
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    // Qt remarks on the missing desktop session, which does not matter here.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg)
            printMessage(message);
    });
    BareCommandLine line;
    const QGuiApplication application(line.count, line.words.data());
    loadOwnFonts();
    work();
}

} // namespace nqueens
