#include "core/numbers.h"
#include "core/text.h"
#include "features/c64/c64painter.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr int laneColumns = 13;
constexpr int groundRow = 13;
constexpr int tallestBar = 72;

int firstColumnOf(int lane)
{
    return lane * (C64Screen::columns - laneColumns) / 2;
}

void printCentred(C64Screen &screen, int lane, int row, const QStringList &lines, C64Colour colour)
{
    for (const QString &line : lines)
        screen.print(firstColumnOf(lane) + (laneColumns - static_cast<int>(line.size())) / 2, row++,
                     line, colour);
}

// The times lie too far apart for any other scale: a stripe more is ten times as long.
void drawTimeBar(C64Screen &screen, int lane, double seconds, const C64Times &times,
                 C64Colour colour)
{
    const auto stripesOf = [&](double time) {
        return 1
               + std::max(0, static_cast<int>(std::lround(std::log10(time / times.thisComputer))));
    };
    const int pitch = std::min(8, tallestBar / stripesOf(times.originalBasic));
    for (int stripe = 1; stripe <= stripesOf(seconds); ++stripe)
        screen.fill({(firstColumnOf(lane) + 2) * C64Screen::cell,
                     groundRow * C64Screen::cell - 2 - stripe * pitch, 8 * C64Screen::cell,
                     pitch - 2},
                    colour);
}

} // namespace

C64Screen drawC64Finish(const Scene &scene, const Position &end, const C64Times &times,
                        const C64Reading &reading, bool isCursorOn)
{
    C64Screen screen;
    const QString title = Text::tr("%1-queens").arg(scene.puzzle.size());
    screen.print(0, 0, (' ' + title).leftJustified(C64Screen::columns), C64Colour::Cyan, true);
    const c64::Lines summary = c64::summary(end.counters.solutions, reading);
    screen.print(0, 2, QString::fromStdString(summary[2]), C64Colour::LightGreen);

    struct Lane
    {
        QString name;
        std::optional<double> seconds;
        C64Colour colour;
    };
    //: These three stand on the C64 screen, in two lines of 12 letters.
    const std::array lanes{
        Lane{Text::tr("Doornbos's BASIC"), times.originalBasic, C64Colour::LightRed},
        Lane{Text::tr("Our machine code"), times.machineCode, C64Colour::Yellow},
        Lane{Text::tr("This computer"), times.thisComputer, C64Colour::LightGreen}};
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        const auto &[name, seconds, colour] = lanes[lane];
        if (seconds)
            drawTimeBar(screen, lane, *seconds, times, colour);
        const QString time = seconds ? formatDuration(*seconds) : Text::tr("Sizes 4 to 12 only");
        printCentred(screen, lane, groundRow, c64Wrapped(name, laneColumns - 1), colour);
        printCentred(screen, lane, groundRow + 3, c64Wrapped(time, laneColumns), C64Colour::White);
    }
    screen.print(0, groundRow + 6, ' ' + Text::tr("A stripe more takes ten times as long."),
                 C64Colour::LightBlue);

    const int row = groundRow + 8;
    screen.print(1, row, QString::fromStdString(summary[4] + "  " + summary[5]), C64Colour::Cyan);
    screen.print(0, row + 2, QString::fromStdString(summary.back()));
    if (isCursorOn)
        screen.print(0, row + 3, " ", C64Colour::White, true);
    return screen;
}

} // namespace nqueens
