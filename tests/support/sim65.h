#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace nqueens::test {

struct MachineSetting
{
    QByteArray keys; // A zero is a moment with no key.
    bool isPal = false;
    bool holdsStop = false;  // from the start of a search that runs flat out
    quint32 timerCycles = 0; // what the timers show afterwards, since sim65 has none
};

struct MachineRun
{
    bool hasReturned = false;
    QStringList lines; // printed since the screen was last cleared, without the empty ones
    QByteArray memoryBefore;
    QByteArray memoryAfter;
};

// Runs the C64's machine code with the tools of cc65. A tool that fails ends the process.
class Sim65
{
public:
    static bool isInstalled();

    // `root` is that of the source tree.
    Sim65(const QString &root, const QByteArray &program);

    // What the source gives now.
    QByteArray assembled() const;
    // From SYS to the return to BASIC.
    MachineRun run(const MachineSetting &setting) const;
    // Of the routine that the program times when it runs flat out.
    qint64 searchCycles(int size) const;

private:
    void runTool(const QString &tool, const QStringList &arguments) const;
    void buildHarness(const QString &settings, const QByteArray &keys) const;
    QString addressOf(const QString &label) const;
    qint64 cyclesWith(const QString &routine, int size) const;

    QString m_root;
    QTemporaryDir m_folder;
};

} // namespace nqueens::test
