#pragma once

#include "support/studentprogram.h"

#include <QStringList>

#include <functional>

// The ways in which a program prints the boards of its search.
namespace nqueens::test {

struct PrintForm
{
    // What it can show: rows filled from the top, one queen in any rows, or any squares.
    enum class Holds : std::uint8_t { TopRows, AnyRows, AnySquares };

    const char *name;
    Holds holds;
    std::function<QString(const StudentRun::Change &change, int size, int base)> print;
    bool isOfMoves = false;
};

namespace printing {

using Change = StudentRun::Change;
using enum PrintForm::Holds;

inline PrintForm list(const char *name, const QString &frame, const QString &gap,
                      bool isNewestFirst = false)
{
    return {name, TopRows, [=](const Change &change, int, int base) {
                QStringList columns;
                for (const Square queen : change.board)
                    columns.insert(isNewestFirst ? 0 : columns.size(),
                                   QString::number(queen.column + base));
                return QString(frame)
                    .replace("%2", QString::number(columns.size()))
                    .replace("%3", change.isLift ? "back to" : "now")
                    .replace("%1", columns.join(gap));
            }};
}

// Without a blank, it pads with the number before the first column.
inline PrintForm padded(const char *name, const QString &frame, const QString &gap,
                        const QString &blank = {})
{
    return {name, AnyRows, [=](const Change &change, int size, int base) {
                QStringList columns(size, blank.isEmpty() ? QString::number(base - 1) : blank);
                for (const Square queen : change.board)
                    columns[queen.row] = QString::number(queen.column + base);
                return frame.arg(columns.join(gap));
            }};
}

inline PrintForm pairs(const char *name, const QString &frame, const QString &pair,
                       const QString &gap)
{
    return {name, AnySquares, [=](const Change &change, int, int base) {
                QStringList all;
                for (const Square queen : change.board)
                    all << pair.arg(queen.row + base).arg(queen.column + base);
                return frame.arg(all.join(gap));
            }};
}

inline PrintForm grid(const char *name, const QString &frame, const QString &rowFrame,
                      const QString &queen, const QString &empty, const QString &gap,
                      const QString &between = "\n")
{
    return {name, AnySquares, [=](const Change &change, int size, int) {
                QList<QStringList> cells(size, QStringList(size, empty));
                for (const Square square : change.board)
                    cells[square.row][square.column] = queen;
                QStringList rows;
                for (const QStringList &row : cells)
                    rows << QString(rowFrame)
                                .replace("%2", QString::number(rows.size() + 1))
                                .replace("%1", row.join(gap));
                return frame.arg(rows.join(between));
            }};
}

inline PrintForm moves(const char *name, const QString &pattern, const char *place = "place",
                       const char *remove = "remove")
{
    return {name, AnySquares,
            [=](const Change &change, int, int base) {
                return pattern.arg(change.isLift ? remove : place)
                    .arg(change.square.row + base)
                    .arg(change.square.column + base);
            },
            true};
}

inline QString chess(const Change &change, int size, int)
{
    QStringList names;
    for (const Square queen : change.board)
        names << QString("Q%1%2").arg(QChar('a' + queen.column)).arg(size - queen.row);
    return names.join(", ") + '\n';
}

} // namespace printing

inline std::vector<PrintForm> printForms()
{
    using namespace printing;
    return {list("Python list", "[%1]\n", ", "),
            list("bare list", "%1\n", " "),
            list("Node's list", "[ \x1b[33m%1\x1b[39m ]\r\n", ", "),
            list("list with its depth", "depth %2: %1\n", " "),
            list("list with two labels", "%3 {%1} at depth %2\n", ","),
            list("tuple", "(%1)\n", ", "),
            list("Haskell's list", "[%1]\n", ",", true),
            list("digits", "%1\n", ""),
            padded("array", "[%1]\n", ", "),
            padded("bare array", "%1 \n", " "),
            padded("array with None", "q = [%1]\n", ", ", "None"),
            padded("NumPy's array", "[%1]\n", "  ", "-1"),
            pairs("list of pairs", "[%1]\n", "(%1, %2)", ", "),
            pairs("bare pairs", "%1\n", "(%1,%2)", " "),
            pairs("dictionary", "{%1}\n", "%1: %2", ", "),
            pairs("records", "[%1]\n", "Queen[row=%1, col=%2]", ", "),
            pairs("a pair on each line", "%1\n\n", "Row %1: Column %2", "\n"),
            {"chess", AnySquares, chess},
            grid("grid", "%1\n\n", "%1", "Q", ".", " "),
            grid("tight grid", "%1\n\n", "%1", "Q", ".", ""),
            grid("grid with a rule", "%1\n-----\n", "%1", "Q", "*", " "),
            grid("bits", "%1\n\n", "%1", "1", "0", " "),
            grid("rows with no gap", "%1\n", "[%1]", "1", "0", ", "),
            grid("nested lists", "[%1]\n", "[%1]", "1", "0", ", ", ", "),
            grid("strings", "[%1]\n", "'%1'", "Q", ".", "", ", "),
            grid("NumPy's grid", "[%1]\n", "[%1]", "1.", "0.", " ", "\n "),
            grid("truth values", "%1\n\n", "[%1]", "True", "False", ", "),
            grid("ruled grid", "+---+\n%1\n+---+\n\n", "| %1 |", "Q", " ", " | ", "\n+---+---+\n"),
            grid("labelled grid", "Next:\n%1\n", "%2 %1", "♛", "·", " "),
            grid("Node's wrapped rows", "%1\n\n", "[\n  '%1'\n]", "Q", ".", "', '"),
            grid("crosses", "%1\n\n", "%1", "X", "-", " "),
            moves("moves", "%1 %2 %3\n"),
            moves("moves in brackets", "  %1 (%2, %3)\n"),
            moves("sentences", "%1 queen at row %2, col %3\n", "Placing", "Backtracking"),
            moves("sentences with the column first", "%1 a queen in column %3, row %2.\n", "Placed",
                  "Removed")};
}

inline PrintForm printForm(std::string_view name)
{
    const std::vector<PrintForm> all = printForms();
    return *std::ranges::find(all, name,
                              [](const PrintForm &form) { return std::string_view(form.name); });
}

struct Printing
{
    PrintForm form;
    int base = 0;
    bool isByColumns = false;
    bool showsLifts = false; // A form of moves always does.
    bool chatters = false;
};

struct StudentOutput
{
    StudentOutput(const StudentRun &run, int size, const Printing &how,
                  std::size_t changes = std::numeric_limits<std::size_t>::max())
    {
        int line = 1;
        int solutions = 0;
        const auto print = [&](const QString &printed) {
            text += printed.toStdString();
            line += static_cast<int>(printed.count('\n'));
        };
        if (how.chatters)
            print(QString("Solving for N = %1\n\n").arg(size));
        for (std::size_t at = 0; at < std::min(changes, run.changes.size()); ++at) {
            StudentRun::Change change = run.changes[at];
            lines.push_back(line);
            if (how.isByColumns) {
                change.square = change.square.transposed();
                std::ranges::transform(change.board, change.board.begin(), &Square::transposed);
            }
            if (!change.isLift || how.showsLifts || how.form.isOfMoves)
                print(how.form.print(change, size, how.base));
            if (change.isSolution && how.chatters)
                print(QString("Found solution %1 after 0.25 ms!\n\n").arg(++solutions));
        }
        if (how.chatters)
            print(QString("Total: %1\n").arg(solutions));
    }

    std::string text;
    std::vector<int> lines; // at which each change is printed, or else the next one is
};

} // namespace nqueens::test
