#include "base/simd.h"
#include "cli/arguments.h"
#include "cli/display.h"
#include "cli/overwriting.h"
#include "cli/terminal.h"
#include "core/console.h"
#include "core/language.h"
#include "core/outputfile.h"

#include "core/text.h"
#include <QSettings>

namespace nqueens {
namespace {

QString helpFor(const Command &command, const QList<Command> &subcommands)
{
    constexpr int columnWidth = 26;
    const auto entry = [](const QString &name, const QString &text) {
        return "  " + (name + ' ').leftJustified(columnWidth) + text + '\n';
    };
    QString help =
        Text::tr("Usage: nqueens %1 %2 [OPTIONS]").arg(command.name, command.operands).simplified()
        + '\n' + command.summary + "\n\n" + Text::tr("Options:") + '\n';
    for (const QCommandLineOption &option : command.options) {
        const QString name = option.names().first();
        help += entry((name.size() == 1 ? "-" : "--") + name + ' ' + option.valueName(),
                      option.description());
    }
    help += entry("--language CODE", Text::tr("The language: %1.").arg(languageCodes().join(", ")))
            + entry("--help", Text::tr("Show this help."))
            + entry("--version", Text::tr("Show the version and the vector instructions in use."));
    if (command.name.isEmpty()) {
        help += '\n' + Text::tr("Commands, which need no display and each have a --help:") + '\n';
        for (const Command &subcommand : subcommands)
            help +=
                entry("nqueens " + subcommand.name + ' ' + subcommand.operands, subcommand.summary);
    }
    return help;
}

void capVectorsFromEnvironment()
{
    const QString cap = qEnvironmentVariable("NQUEENS_SIMD");
    if (!cap.isEmpty() && !capVectorInstructions(cap.toStdString()))
        throw Failure(
            Text::tr("NQUEENS_SIMD must be avx512, avx2, sse4, ssse3 or none, not '%1'.").arg(cap));
}

QStringList wordsOf(int count, char **arguments)
{
#ifdef Q_OS_WIN
    // There, argv loses every letter that the code page lacks.
    const QCoreApplication application(count, arguments);
    return QCoreApplication::arguments().mid(1);
#else
    QStringList words;
    for (int at = 1; at < count; ++at)
        words << QString::fromLocal8Bit(arguments[at]);
    return words;
#endif
}

void reportFailure(const QString &message)
{
#ifdef NQUEENS_WITHOUT_CONSOLE
    showSystemMessage("N-Queens", message);
#else
    printMessage(message);
#endif
}

int run(const QStringList &allWords)
{
    QStringList words = allWords;
    const QList<Command> subcommands{
        solveCommand(),  traceCommand(),  statsCommand(),     compareCommand(), countCommand(),
        sumCommand(),    renderCommand(), worksheetCommand(), checkCommand(),   markCommand(),
        repairCommand(), followCommand(), prgCommand()};
    const auto named = std::ranges::find(subcommands, words.value(0), &Command::name);
    if (named != subcommands.end())
        words.removeFirst();
    const Command command = named != subcommands.end() ? *named : windowCommand();

    const Arguments arguments(command, words);
    // Translation needs an application object. The window makes its own, with a display.
    const bool opensWindow =
        command.name.isEmpty() && !arguments.has("help") && !arguments.has("version");
    if (const std::optional<QString> language = arguments.language();
        language && !opensWindow && QCoreApplication::instance() == nullptr) {
        int status = Done;
        withoutDisplay([&] {
            speak(*language);
            status = run(allWords);
        });
        return status;
    }
    capVectorsFromEnvironment();
    if (arguments.has("help")) {
        writeFile({}, helpFor(command, subcommands).toUtf8());
    } else if (arguments.has("version")) {
        const QString simd = QString::fromStdString(vectorInstructions());
        writeFile(
            {},
            Text::tr("nqueens %1 (vector instructions: %2)\n").arg(NQUEENS_VERSION, simd).toUtf8());
    } else {
        refuseOverwriting(command, arguments);
        return command.run(arguments);
    }
    return Done;
}

} // namespace
} // namespace nqueens

int main(int argc, char *argv[])
{
    using namespace nqueens;
    prepareConsole();
#ifdef Q_OS_WIN
    // Not in the registry, but in one folder with the saved marks and the unsaved work.
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif
    QCoreApplication::setOrganizationName("nqueens");
    QCoreApplication::setApplicationName("nqueens");
    QCoreApplication::setApplicationVersion(NQUEENS_VERSION);

    try {
        return run(wordsOf(argc, argv));
    } catch (const Failure &failure) {
        if (failure.kind() == Failure::Kind::ClosedPipe)
            return Done;
        reportFailure(failure.message());
        return failure.kind() == Failure::Kind::BadInput ? BadUsage : NotWritten;
    } catch (const std::exception &error) {
        reportFailure(Text::tr("The system could not carry on: %1.").arg(error.what()));
        return NotWritten;
    }
}
