#pragma once

#include "board/square.h"

#include <QCommandLineOption>

namespace nqueens {

class Arguments;

enum ExitStatus : std::uint8_t { Done = 0, WrongAnswer = 1, BadUsage = 2, NotWritten = 3 };

struct Command
{
    QString name; // empty for the window
    QString operands;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const Arguments &arguments) = nullptr;
    int largestSize = maxSize;
    bool readsOperands = false; // They are files or folders.
};

Command windowCommand();
Command solveCommand();
Command traceCommand();
Command statsCommand();
Command compareCommand();
Command countCommand();
Command sumCommand();
Command renderCommand();
Command worksheetCommand();
Command checkCommand();
Command markCommand();
Command repairCommand();
Command prgCommand();
Command followCommand();

} // namespace nqueens
