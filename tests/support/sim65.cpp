#include "support/sim65.h"

#include "support/program.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace nqueens::test {
namespace {

// Ends a program that waits for ever.
constexpr auto mostCycles = "200000000";
constexpr qsizetype dumpBytes = 0xFFFF;

Outcome runIn(const QTemporaryDir &folder, const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(tool, arguments);
    return finish(process);
}

QStringList linesShown(const QByteArray &petscii)
{
    constexpr char deleteKey = 20;
    constexpr char clear = '\x93';
    constexpr char cursorLeft = '\x9D';
    QString text;
    for (const char code : petscii) {
        if (code == clear)
            text.clear();
        else if (code == deleteKey || code == cursorLeft)
            text.chop(1);
        else if (code == '\r' || (code >= ' ' && code <= 'Z'))
            text += QLatin1Char(code);
    }
    QStringList lines = text.split('\r', Qt::SkipEmptyParts);
    for (QString &line : lines)
        line = line.simplified();
    return lines;
}

} // namespace

bool Sim65::isInstalled()
{
    return !QStandardPaths::findExecutable("sim65").isEmpty();
}

Sim65::Sim65(const QString &root, const QByteArray &program) : m_root(root)
{
    store(m_folder.filePath("program.prg"), program);
    runTool("ca65", {root + "/resources/c64/queens.s", "-o", "queens.o"});
    runTool("ld65", {"-C", root + "/resources/c64/queens.cfg", "queens.o", "-o", "assembled.prg",
                     "-Ln", "labels"});
}

QByteArray Sim65::assembled() const
{
    return contentOf(m_folder.filePath("assembled.prg"));
}

MachineRun Sim65::run(const MachineSetting &setting) const
{
    buildHarness(QString("PAL = %1\nHOLDS_STOP = %2\nTIMER_CYCLES = %3\n")
                     .arg(setting.isPal ? 1 : 0)
                     .arg(setting.holdsStop ? 1 : 0)
                     .arg(setting.timerCycles),
                 setting.keys);
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setStandardErrorFile(m_folder.filePath("dumps"));
    process.start("sim65", {"-x", mostCycles, "harness"});
    const Outcome outcome = finish(process);
    const QByteArray dumps = contentOf(m_folder.filePath("dumps"));
    return {.hasReturned = outcome.status == 0 && dumps.size() == 2 * dumpBytes,
            .lines = linesShown(outcome.out),
            .memoryBefore = dumps.left(dumpBytes),
            .memoryAfter = dumps.mid(dumpBytes)};
}

qint64 Sim65::searchCycles(int size) const
{
    return cyclesWith(addressOf("countSolutions"), size) - cyclesWith("0", size);
}

void Sim65::runTool(const QString &tool, const QStringList &arguments) const
{
    if (const Outcome outcome = runIn(m_folder, tool, arguments); outcome.status != 0)
        qFatal("%s, of the package cc65, failed: %s", qPrintable(tool), qPrintable(outcome.error));
}

void Sim65::buildHarness(const QString &settings, const QByteArray &keys) const
{
    const QString harness = m_root + "/tests/support/sim65/harness";
    store(m_folder.filePath("settings.inc"), settings.toLatin1());
    store(m_folder.filePath("keys.bin"), keys);
    runTool("ca65", {"-I", ".", "--bin-include-dir", ".", harness + ".s", "-o", "harness.o"});
    runTool("ld65", {"-C", harness + ".cfg", "harness.o", "-o", "harness"});
}

QString Sim65::addressOf(const QString &label) const
{
    const QString labels = QString::fromLatin1(contentOf(m_folder.filePath("labels")));
    return '$' + QRegularExpression(R"(al (\w+) \.)" + label + R"(\b)").match(labels).captured(1);
}

qint64 Sim65::cyclesWith(const QString &routine, int size) const
{
    buildHarness(QString("PAL = 0\nHOLDS_STOP = 0\nTIMER_CYCLES = 0\n"
                         "TIMED_ROUTINE = %1\nSIZE_ADDRESS = %2\nTIMED_SIZE = %3\n")
                     .arg(routine, addressOf("size"), QString::number(size)),
                 {});
    const Outcome outcome = runIn(m_folder, "sim65", {"-c", "-x", mostCycles, "harness"});
    const qint64 cycles = outcome.out.split(' ').first().toLongLong();
    if (outcome.status != 0 || cycles == 0)
        qFatal("sim65 counted no cycles: %s", qPrintable(outcome.error));
    return cycles;
}

} // namespace nqueens::test
