#include "measure.h"

#include "core/outputfile.h"
#include "core/textfile.h"
#include "features/marking/zipfile.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace nqueens::benchmark {
namespace {

constexpr int someWrong = 1;
constexpr int someUnreadable = 2;

// By turns, the students hand in lists, grids and only the first board, each beside a program.
double secondsForClass(const QTemporaryDir &folder, int students)
{
    const QByteArray grids = readBytes(folder.filePath("grids"), 1);
    const QByteArrayList outputs{readBytes(folder.filePath("8"), 1), grids,
                                 grids.left(grids.indexOf("\n\n"))};
    QList<std::pair<QString, QByteArray>> files;
    for (int student = 0; student < students; ++student) {
        const QString prefix = QString("Student_%1_assignsubmission_file/").arg(student);
        files.emplace_back(prefix + "output.txt", outputs[student % outputs.size()]);
        files.emplace_back(prefix + "queens.py", "print(solve(8))\n");
    }
    writeFile(folder.filePath("class.zip"), zipOf(files));
    return runProgram({"mark", folder.filePath("class.zip"), "--size", "8", "--all"}, 3, "",
                      someWrong)
        .seconds;
}

} // namespace

void marking()
{
    const QTemporaryDir folder;
    for (const QString size : {"8", "12", "13", "14"})
        runProgram({"solve", size, "-o", folder.filePath(size)}, 1);
    runProgram({"solve", "8", "--format", "grid", "-o", folder.filePath("grids")}, 1);
    const double small = secondsForClass(folder, 300);
    report("a zip of 300 students", small, "s");
    report("a zip of 3,000 students", secondsForClass(folder, 3000) / small, "times 300");

    runProgram({"solve", "18", "--limit", "1", "-o", folder.filePath("18")}, 1);
    report("--all at size 18",
           runProgram({"check", folder.filePath("18"), "--all"}, 3, "", someWrong).seconds
               / runProgram({"count", "18"}).seconds,
           "times the count");

    writeFile(folder.filePath("endless.zip"),
              zipOf({{"a", QByteArray("0 0 0 0 0 0 0 0\n").repeated(2'000'000)},
                     {"b", QByteArray("1 5 8 6 3 7 2 4\n").repeated(2'000'000)}}));
    report("a class with endless outputs",
           runProgram({"mark", folder.filePath("endless.zip"), "--size", "8", "--any"}, 1, "",
                      someUnreadable)
               .megabytes,
           "MB");

    const Usage least = runProgram({"check", folder.filePath("8"), "--all"});
    for (const QString size : {"12", "13", "14"}) {
        const Usage usage = runProgram({"check", folder.filePath(size), "--all"});
        const double megabytes = static_cast<double>(QFileInfo(folder.filePath(size)).size()) / 1e6;
        report("size " + size + ", beyond a small file",
               (usage.seconds - least.seconds) * 1000 / megabytes, "ms for each MB read");
        report("size " + size + ", beyond a small file",
               (usage.megabytes - least.megabytes) / megabytes, "MB for each MB read");
    }
}

} // namespace nqueens::benchmark
