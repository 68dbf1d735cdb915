#include "measure.h"

#include "board/queens.h"
#include "core/outputfile.h"

#include <QTemporaryDir>

namespace nqueens::benchmark {
namespace {

constexpr int followedSize = 13;

// What a plain search prints after each of its first queens.
void printBoards(const Queens &board, int &left, QByteArray &output)
{
    const Mask attacked = board.attacksOnNextRow().all();
    for (int column = 0; column < followedSize && left > 0; ++column) {
        if (contains(attacked, column))
            continue;
        output += '[';
        for (const int earlier : board)
            output += QByteArray::number(earlier) + ", ";
        output += QByteArray::number(column) + "]\n";
        printBoards(board.with(column), --left, output);
    }
}

Usage follow(int boards)
{
    const QTemporaryDir folder;
    QByteArray output;
    printBoards({}, boards, output);
    writeFile(folder.filePath("output"), output);
    return runProgram({"follow", folder.filePath("output")});
}

} // namespace

void following()
{
    const Usage million = follow(1'000'000);
    report("a million boards", million.seconds, "s");
    report("a million boards", million.megabytes, "MB");
    report("100,000 boards", follow(100'000).seconds / million.seconds, "of that time");
}

} // namespace nqueens::benchmark
