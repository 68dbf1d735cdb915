#include "fuzz/readers.h"

#include "cli/checkpoint.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/textfile.h"
#include "features/c64/c64prompt.h"
#include "features/lessons/puzzlefile.h"
#include "features/marking/codepage.h"
#include "features/marking/marker.h"
#include "features/marking/markingreport.h"
#include "features/marking/savedmarks.h"
#include "features/repair/repairsetup.h"
#include "notation/squares.h"
#include "show/speed.h"

#include <QJsonDocument>
#include <QTemporaryFile>

#include "features/follow/followreport.h"
#include "features/follow/programfeed.h"
#include "follow/replay.h"
#include "support/lessontext.h"
#include <map>

namespace nqueens::test {
namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

void readText(const QByteArray &bytes)
{
    require(toUtf8(bytes).isValidUtf8(), "any code page gives UTF-8");
    const QByteArray text = decodeUnicode(bytes);
    require(text.isValidUtf8() && !text.contains('\r') && !text.contains('\0'),
            "text is UTF-8 with line feeds");
}

void readPuzzle(const QByteArray &bytes)
{
    const TextBoard board = parsePuzzles(QString::fromUtf8(bytes)).boards.back();
    for (const std::vector<Square> &squares : {board.queens, board.blocked})
        require(std::ranges::all_of(
                    squares, [&](Square square) { return Puzzle(board.size).isOnBoard(square); }),
                "its squares are on the board");
    const Puzzle puzzle = board.puzzle();
    require(puzzle.size() >= 1 && puzzle.size() <= maxSize, "a puzzle has a size in range");
    require(parseLesson(writeLesson({.puzzle = puzzle})).puzzle == puzzle, "a puzzle can be saved");
}

void readLesson(const QByteArray &bytes)
{
    const QByteArray saved = writeLesson(parseLesson(bytes));
    try {
        require(writeLesson(parseLesson(saved)) == saved, "saving again changes nothing");
    } catch (const Failure &) {
        require(false, "a saved lesson opens");
    }
}

bool isSolution(const std::vector<Square> &queens, int size)
{
    return std::ssize(queens) == size && std::ranges::all_of(queens, [&](Square queen) {
               return Puzzle(size).isOnBoard(queen)
                      && std::ranges::none_of(queens, [&](Square other) {
                             return other != queen && attacks(queen, other);
                         });
           });
}

void readAnswers(const QByteArray &bytes)
{
    // The length picks the rules. Only on a small board is every solution quick to demand.
    const auto size = static_cast<int>(1 + bytes.size() % 8);
    const MarkingRules strict{Puzzle(size), bytes.size() % 3 == 0 ? Fill::Columns : Fill::Rows,
                              static_cast<Demand>(bytes.size() / 8 % 4)};
    for (const MarkingRules &rules : {MarkingRules{}, strict}) {
        const Marking marking = Marker(rules).markFile({"answer", bytes}, {});
        require((marking.verdict == Verdict::Correct) == marking.findings().isEmpty(),
                "only a correct answer has no problem");
        for (const Marking::Board &board : marking.samples)
            require(board.kind <= Marking::Board::Kind::Doubtful
                        || isSolution(board.queens, marking.size),
                    "a board that passes is a solution");
        require(QJsonDocument::fromJson(markingsAsJson({marking})).isArray(), "the report is JSON");
        require(markingsAsCsv({marking}).count('\n') == 2, "a file has one line in the table");
    }
}

void readClass(const QByteArray &bytes)
{
    QTemporaryFile zip;
    require(zip.open() && zip.write(bytes) == bytes.size() && zip.flush(), "the input is stored");
    const Download download({{zip.fileName()}}, {}, {});
    Gradebook book{{Puzzle(4), Fill::Rows, Demand::AllSolutions}};
    book.grades = markClass(download, book.rules, {});
    require(gradeSheet(book, Separator::Comma).count('\n') == download.students().size() + 1,
            "each student has one line in the sheet");
    for (const Grade &grade : book.grades)
        require(!grade.feedbackName.startsWith('/')
                    && !grade.feedbackName.split('/').contains(".."),
                "feedback unpacks inside its folder");
}

void readMarks(const QByteArray &bytes)
{
    const QByteArray saved = SavedMarks::parse(SavedMarks::parse(bytes).toJson()).toJson();
    require(SavedMarks::parse(saved).toJson() == saved, "saving again changes nothing");
}

void readCheckpoint(const QByteArray &bytes)
{
    Checkpoint checkpoint(Puzzle(8), {});
    const CountState state = checkpoint.read(bytes);
    const CountState again = Checkpoint(Puzzle(8), {}).read(checkpoint.write(state));
    require(again.unitsDone == state.unitsDone && again.solutions == state.solutions,
            "a checkpoint reads back");
}

void readPart(const QByteArray &bytes)
{
    const Part part = readPartResult(bytes).part;
    require(part.index >= 1 && part.index <= part.count, "a part is one of its count's");
}

void readStart(const QByteArray &bytes)
{
    const Convention convention{bytes.size() % 2 == 0 ? Fill::Rows : Fill::Columns};
    const local::Columns columns = parseStart(QString::fromUtf8(bytes), convention);
    const auto isOnBoard = [&](int column) { return column >= 0 && column < std::ssize(columns); };
    require(!columns.empty() && columns.size() <= local::largestOwnStart
                && std::ranges::all_of(columns, isOnBoard),
            "a start has a queen on the board in each row");
}

void readProgramOutput(const QByteArray &bytes)
{
    const std::optional<int> size = bytes.size() % 3 == 0 ? std::optional(6) : std::nullopt;
    const follow::Followed followed =
        followPrinted({bytes.toStdString(),
                       bytes.size() % 5 == 0 ? follow::Portion::SoFar : follow::Portion::Whole},
                      size, {});
    require(QJsonDocument::fromJson(followedAsJson(followed, {})).isObject(), "the report is JSON");
    if (followed.obstacle != follow::Obstacle::None) {
        require(followed.findings().empty(), "what cannot be followed is not accused");
        return;
    }
    require(followedAsText(followed, {}).isValidUtf8(), "the report is UTF-8");
    require(std::ranges::is_sorted(followed.findings(), {}, &follow::Finding::step),
            "findings are in order");
    const Puzzle board(followed.size());
    for (const follow::Finding &finding : followed.findings()) {
        require(finding.step <= followed.lastStep() && board.isOnBoard(finding.square),
                "a finding has a step and a square");
        require(finding.kind != follow::Finding::Kind::Attacked
                    || attacks(finding.other, finding.square),
                "an attacker attacks");
    }
    for (Count step = 0; step <= followed.lastStep(); step += 1 + step / 16) {
        const Position position = positionAt(followed, step);
        require(position.event != Event::Solution || isSolution(position.queens, followed.size()),
                "a solution is right");
        require(followed.lineAt(step) <= followed.transcript.lineCount(), "a step has a line");
        require(!outlineAt(followed, step, true).empty(), "a step has a tree");
    }
}

// What is typed into an option, a field or the C64's prompt.
void readTyped(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    if (const auto square = parseSquare(bytes.toStdString(), maxSize, 1);
        square && Puzzle(maxSize).isOnBoard(*square))
        require(parseSquare(chessName(*square, maxSize), maxSize, 1) == square,
                "a square reads back");
    if (const std::optional<Count> count = parseCount(text))
        require(parseCount(formatCount(*count)) == count, "a number reads back");
    if (const std::optional<Speed> speed = Speed::fromKey(text))
        require(Speed::fromKey(speed->key()) && speed->notch() < Speed::notchCount(),
                "a speed reads back, and has a place on the slider");
    C64Prompt prompt = C64Prompt::ready({}, true);
    for (const QString &line : text.split('\n')) {
        prompt.type(line);
        const auto [order, size] = prompt.enter();
        require(order != C64Prompt::Order::Kind::Run || (size >= 1 && size <= maxSize),
                "the prompt gives a size in range");
    }
}

} // namespace

void exerciseReader(const QByteArray &name, const QByteArray &bytes)
{
    static const std::map<QByteArray, void (*)(const QByteArray &)> readers{
        {"text", readText},     {"puzzle", readPuzzle},
        {"lesson", readLesson}, {"answers", readAnswers},
        {"class", readClass},   {"follow", readProgramOutput},
        {"marks", readMarks},   {"checkpoint", readCheckpoint},
        {"part", readPart},     {"typed", readTyped},
        {"start", readStart}};
    try {
        readers.at(name)(bytes);
    } catch (const Failure &failure) {
        require(!failure.message().isEmpty(), "a refusal names its cause");
    }
}

} // namespace nqueens::test
