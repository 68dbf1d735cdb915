#include "core/language.h"
#include "features/c64/c64painter.h"

#include "core/text.h"
#include <algorithm>
#include <memory>

namespace nqueens {
namespace {

// Where the machine's counters are not known, the search's own stand in under their own names.
c64::Lines counterLines(const Position &position, const C64Facts &facts)
{
    const auto line = [](const QString &name, Count value) {
        return name.toUpper().toStdString() + ":  " + std::to_string(value);
    };
    if (facts.reading) {
        c64::Lines lines = c64::summary(position.counters.solutions, *facts.reading);
        if (!position.isLast)
            lines.resize(lines.size() - 2);
        return lines;
    }
    c64::Lines lines{"",
                     "",
                     line(Text::tr("Solutions"), position.counters.solutions),
                     line(Text::tr("Tried"), position.counters.tried),
                     line(Text::tr("Placed"), position.counters.placed),
                     line(Text::tr("Removed"), position.counters.removed)};
    if (position.isLast)
        lines.insert(lines.end(), {"", std::string(c64::ready)});
    return lines;
}

c64::Lines boardLines(const Scene &scene, Count solutions, const std::vector<Square> &queens)
{
    c64::Lines lines = c64::boardScreen(solutions, queens, scene.puzzle.size(), scene.convention);
    const auto put = [&](Square square, char mark) {
        const Square shown = scene.convention.orient(square);
        lines[c64::firstBoardLine + shown.row][shown.column] = mark;
    };
    for (const Square square : scene.puzzle.blockedSquares())
        put(square, '*');
    for (const Square square : scene.puzzle.givenQueens())
        put(square, 'Q');
    return lines;
}

} // namespace

C64Text C64Text::fitted(const c64::Lines &lines, std::size_t focus)
{
    QStringList wrapped;
    qsizetype focusLine = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const QString line = QString::fromStdString(lines[at]);
        for (qsizetype from = 0; from == 0 || from < line.size(); from += C64Screen::columns)
            wrapped << line.mid(from, C64Screen::columns);
        if (at == focus)
            focusLine = wrapped.size() - 1;
    }
    const qsizetype first =
        std::clamp<qsizetype>(focusLine - C64Screen::rows * 2 / 3, 0,
                              std::max<qsizetype>(0, wrapped.size() - C64Screen::rows));
    return {
        wrapped.mid(first, C64Screen::rows), QPoint(0, static_cast<int>(focusLine - first)), {}};
}

C64Text c64PromptText(const c64::Lines &lines)
{
    C64Text text = C64Text::fitted(lines, lines.size() - 1);
    text.cursor =
        QPoint(static_cast<int>(text.lines.last().size()), static_cast<int>(text.lines.size() - 1));
    return text;
}

C64Text c64StepText(const Scene &scene, const Position &position, const C64Facts &facts)
{
    const auto english = inC64Language();
    const Count solutions = position.counters.solutions;
    c64::Lines lines =
        position.isLast && solutions == 0
            ? c64::titleScreen(scene.puzzle.size())
            : boardLines(scene, solutions, position.isLast ? facts.lastSolution : position.queens);
    std::ranges::copy(counterLines(position, facts), std::back_inserter(lines));
    if (position.isLast) {
        lines.emplace_back();
        return c64PromptText(lines);
    }

    const Square latest = position.queens.empty() ? Square{} : position.queens.back();
    const Square at = scene.convention.orient(
        position.square.value_or(Square{position.row.value_or(latest.row), latest.column}));
    C64Text text = C64Text::fitted(lines, c64::firstBoardLine + at.row);
    const QPoint line = std::exchange(text.cursor, std::nullopt).value_or(QPoint());
    if (position.square)
        text.square = line + QPoint(at.column, 0);
    return text;
}

C64Screen drawC64Text(const C64Text &text, bool isCursorOn, C64Colour ink)
{
    C64Screen screen;
    for (int row = 0; row < text.lines.size(); ++row)
        screen.print(0, row, text.lines[row], ink);
    if (text.square) {
        screen.print(text.square->x(), text.square->y(),
                     text.lines[text.square->y()].mid(text.square->x(), 1), C64Colour::White, true);
    }
    if (text.cursor && isCursorOn)
        screen.print(text.cursor->x(), text.cursor->y(), " ", ink, true);
    return screen;
}

C64Screen drawC64(const Scene &scene, const Frame &frame, const C64Facts &facts, bool isCursorOn)
{
    const auto english = inC64Language();
    C64Screen screen =
        scene.c64Display == C64Display::Text
            ? drawC64Text(c64StepText(scene, frame.after, facts), isCursorOn)
        : facts.times && facts.reading
            ? drawC64Finish(scene, frame.after, *facts.times, *facts.reading, isCursorOn)
            : drawC64Graphics(scene, frame, facts);
    screen.hasCrtLook = scene.hasCrtLook;
    return screen;
}

QStringList c64Wrapped(const QString &text, int columns)
{
    QStringList lines;
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && lines.last().size() + 1 + word.size() <= columns)
            lines.last() += ' ' + word;
        else
            lines << word;
        while (lines.last().size() > columns) {
            const QString whole = lines.takeLast();
            lines << whole.left(columns - 1) + '-' << whole.mid(columns - 1);
        }
    }
    return lines;
}

std::unique_ptr<InEnglish> inC64Language()
{
    return std::ranges::all_of(Text::tr("Solutions").toUpper(), C64Screen::hasCharacter)
               ? nullptr
               : std::make_unique<InEnglish>();
}

} // namespace nqueens
