#pragma once

#include <QProcess>

namespace nqueens::test {

struct Outcome
{
    int status = -1;
    QByteArray out;
    QString error;
};

QString programPath();
// Runs the built program as a process, with no display.
void startProgram(QProcess &process, const QStringList &arguments, const QString &shellPrefix = {});
Outcome finish(QProcess &process);
Outcome runProgram(const QStringList &arguments, const QString &shellPrefix = {});
// For arguments without spaces.
Outcome runProgram(const char *commandLine);
// Closes its standard output after one line, as `head` does.
Outcome runUntilFirstLine(const QStringList &arguments);

// The standard output of another program.
QByteArray runTool(const QString &tool, const QStringList &arguments);

// A file of the source tree, from its tests folder.
QString testSource(const QString &name);
// A file that a release wrote.
QString releasedFile(const QString &name);

QByteArray contentOf(const QString &path);
void store(const QString &path, const QByteArray &content);

} // namespace nqueens::test
