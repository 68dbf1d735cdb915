#include "support/program.h"

#include <QFile>
#include <QFileInfo>

namespace nqueens::test {
namespace {

constexpr int timeoutMs = 300'000;

// Read before any test leaves the working folder. Under Wine, these paths name no drive.
const QString program = QFileInfo(qEnvironmentVariable("NQUEENS_PROGRAM")).absoluteFilePath();
const QString sources = QFileInfo(qEnvironmentVariable("NQUEENS_TESTS")).absoluteFilePath();

} // namespace

QString programPath()
{
    return program;
}

void startProgram(QProcess &process, const QStringList &arguments, const QString &shellPrefix)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"})
        environment.remove(name);
    // Windows has no such shell, and setting a variable needs none.
    const bool onlyExports = shellPrefix.startsWith("export ");
    if (onlyExports) {
        for (const QString &variable : shellPrefix.split(' ').mid(1))
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    process.setProcessEnvironment(environment);
    if (shellPrefix.isEmpty() || onlyExports)
        process.start(program, arguments);
    else
        process.start("sh",
                      QStringList{"-c", shellPrefix + R"(; exec "$0" "$@")", program} + arguments);
}

Outcome finish(QProcess &process)
{
    process.closeWriteChannel();
    process.waitForFinished(timeoutMs);
    const bool hasExited = process.state() == QProcess::NotRunning
                           && process.exitStatus() == QProcess::NormalExit
                           && process.error() != QProcess::FailedToStart;
    if (!hasExited)
        qInfo("%s: %s", qPrintable(process.program()), qPrintable(process.errorString()));
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome runProgram(const QStringList &arguments, const QString &shellPrefix)
{
    QProcess process;
    startProgram(process, arguments, shellPrefix);
    return finish(process);
}

Outcome runProgram(const char *commandLine)
{
    return runProgram(QString::fromUtf8(commandLine).split(' ', Qt::SkipEmptyParts));
}

// Python does the closing. On Windows, QProcess would leave the writer a copy of the reading end.
Outcome runUntilFirstLine(const QStringList &arguments)
{
    const QString script = R"(
import subprocess, sys
writer = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE)
sys.stdout.buffer.write(writer.stdout.readline())
writer.stdout.close()
sys.exit(writer.wait())
)";
    QProcess process;
    process.start("python3", QStringList{"-c", script, program} + arguments);
    return finish(process);
}

QByteArray runTool(const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.start(tool, arguments);
    Outcome outcome = finish(process);
#ifdef Q_OS_WIN
    if (!outcome.out.contains('\0'))
        outcome.out.replace("\r\n", "\n");
#endif
    if (outcome.status != 0)
        qWarning("%s failed: %s", qPrintable(tool), qPrintable(outcome.error));
    return outcome.status == 0 ? outcome.out : QByteArray();
}

QString testSource(const QString &name)
{
    return sources + '/' + name;
}

QString releasedFile(const QString &name)
{
    return testSource("support/released/" + name);
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void store(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace nqueens::test
