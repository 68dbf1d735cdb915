#pragma once

#include "board/queens.h"
#include "notation/squares.h"
#include "show/boardpicture.h"

#include <QStringList>

#include <functional>

// The ways in which programs print a board.
namespace nqueens::test {

using Writer = std::function<QString(const Queens &board, int number)>;

inline QString joined(const Queens &board, const QString &between,
                      const std::function<QString(int row, int column)> &part)
{
    QStringList parts;
    for (int row = 0; row < board.count(); ++row)
        parts << part(row, board[row]);
    return parts.join(between);
}

// %1 is the board, %2 its number.
inline QString within(QString frame, const QString &board, int number)
{
    return frame.replace("%2", QString::number(number)).replace("%1", board);
}

inline Writer list(const QString &frame, const QString &between, int base)
{
    return [=](const Queens &board, int number) {
        return within(
            frame,
            joined(board, between, [&](int, int column) { return QString::number(column + base); }),
            number);
    };
}

inline Writer pairs(const QString &frame, const QString &pair, const QString &between, int base)
{
    return [=](const Queens &board, int number) {
        return within(
            frame,
            joined(board, between,
                   [&](int row, int column) { return pair.arg(row + base).arg(column + base); }),
            number);
    };
}

inline Writer grid(const QString &frame, const QString &rowFrame, const QString &queen,
                   const QString &empty, const QString &gap, const QString &between = "\n")
{
    return [=](const Queens &board, int number) {
        const auto writeRow = [&](int row, int column) {
            QStringList cells(board.count(), empty);
            cells[column] = QString(queen).replace("%2", QString::number(row + 1));
            return within(rowFrame, cells.join(gap), row + 1);
        };
        return within(frame, joined(board, between, writeRow), number);
    };
}

inline QList<Writer> forms()
{
    const Writer chess = [](const Queens &board, int) {
        return joined(board, ", ",
                      [&](int row, int column) {
                          return 'Q'
                                 + QString::fromStdString(chessName({row, column}, board.count()));
                      })
               + '\n';
    };
    return {list("%1\n", " ", 1),
            list("{%1} ", ",", 0),
            list("<%1>\r\n", "; ", 1),
            list("Solution #%2: %1 (0.25 ms)\n", " ", 0),
            list("%2. %1\n", "-", 1),
            list("%2\t%1\n", "\t", 1),
            list("| %1 |\r", " | ", 1),
            list("%2) %1\n", "", 1),
            list("  [\n    %1\n  ],\n", ",\n    ", 0),
            list("12:30:45 found q = [%1];\n-----\n", ", ", 1),
            list("\x1b[32m%1\x1b[0m\n", " ", 1),
            list("['%1']\n", "', '", 1),
            list("%1.0\n", ".0,", 0),
            list("[%1.]\n", ". ", 1),
            pairs("%1\n", "(%1, %2)", " ", 1),
            pairs("[%1],", "[%1,%2]", ",", 0),
            pairs("%1\n", "%1,%2", " ", 1),
            pairs("Solution %2\n%1\n", "Row %1 -> Column %2", "\n", 1),
            pairs("%1\n\n", "%1 %2", "\n", 0),
            pairs("S = [%1] ;\n", "%1/%2", ", ", 1),
            pairs("Solution %2: %1\n", "%1->%2", " ", 1),
            pairs("{%1}\n", "%1: %2", ", ", 0),
            pairs("[%1]\n", "%1-%2", ", ", 1),
            pairs("[%1]\n", "Queen[row=%1, col=%2]", ", ", 0),
            pairs("%1 ;\n\n", "Q%1 = %2", ",\n", 1),
            pairs("%1\n\n", "Row %1: Column %2", "\n", 1),
            list("[np.int64(%1)]\n", "), np.int64(", 0),
            list("%1\n\n", "\n", 1),
            grid("[%1]\n", "[%1]", "1.", "0.", " ", "\n "),
            grid("%1\n\n", "[%1]", "True", "False", ", "),
            grid("%1\n\n", "%1", "Q", ".", ""),
            grid("%1\n", "%1", "q", "_", " "),
            grid("No. %2\n%1\n", "%1", "X", "O", " "),
            grid("%1\n\n", "%1", "♛", "·", " "),
            grid("%1\n\n", "%1", "1", "0", ""),
            grid("%1\n", "%1", "1", "0", " ", " "),
            grid("%1\n", "%1", "1", "0", "", ""),
            grid("[%1]\n", "[%1]", "1", "0", ", ", ", "),
            grid("[%1]\n", "[%1]", "'Q'", "'.'", ", ", ",\n "),
            grid("+---+\n%1\n+---+\n\n", "| %1 |", "Q", " ", " | ", "\n+---+---+\n"),
            grid("  a b c d\n%1\n\n", "%2 %1", "#", "-", " "),
            grid("%1\n=====\n", "%1", "[Q]", "[ ]", ""),
            grid("%1\n", "%1", "Q", ".", "", " "),
            grid("%1\n-----\n", "%1", "Q", "*", " "),
            grid("%1\n\n", "%1", "Q%2", ".", " "),
            grid("%1\n\n", "%1", "%2", "0", " "),
            grid("%1\n", "[%1]", "%2", "0", ", "),
            grid("%1\n\n", "%1", "%2", ".", " "),
            grid("%1\n\n", "%1", "1", "-", " "),
            list("Board %1 ok\n", " ", 1),
            list("Решение %2: %1\n", "，", 1),
            pairs("%1\n\n", "第%1行第%2列", "\n", 1),
            pairs("Λύση %2\n%1\n", "γραμμή %1, στήλη %2", "\n", 0),
            pairs("(%1)\n", "(%1 . %2)", " ", 1),
            pairs("[\n%1\n],\n", "{\n \"x\": %1,\n \"y\": %2\n}", ",\n", 0),
            grid("%1\n\n", "%1", "Ф", "о", " "),
            grid("%1\n\n", "%1", "🟥", "⬜", ""),
            grid("%1\n\n", "%1", "D", "=", " "),
            grid("%1\n\n", "%1|", "Q", " ", "|"),
            grid("%1\n\n", "| %1 |", "Q", ".", " "),
            grid("%1\n\n", "Row %2: %1", "1", "0", " "),
            chess};
}

} // namespace nqueens::test
