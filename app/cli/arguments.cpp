#include "cli/arguments.h"

#include "base/cores.h"
#include "cli/wholenumber.h"
#include "core/language.h"
#include "core/wildcards.h"
#include "notation/squares.h"
#include "run/backtracking.h"

#include "backtracking/narrator.h"
#include "backtracking/solutionsdocument.h"
#include "core/failure.h"
#include "features/c64/c64skin.h"
#include "features/lessons/contents.h"
#include <QFileInfo>

namespace nqueens {
namespace {

constexpr int mostThreads = 1024;

} // namespace

Arguments::Arguments(const Command &command, const QStringList &words)
{
    m_parser.addOptions(command.options);
    m_parser.addOptions({QCommandLineOption(QStringList{"h", "help"}),
                         QCommandLineOption("version"),
                         QCommandLineOption("language", {}, "CODE")});
    QStringList allowed;
    for (const QCommandLineOption &option : command.options) {
        m_names << option.names().last();
        allowed << "--" + m_names.last();
    }
    m_names << "help" << "version" << "language";
    if (m_parser.parse(QStringList("nqueens") + words))
        return;

    const QStringList unknown = m_parser.unknownOptionNames();
    if (unknown.isEmpty())
        throw Failure(m_parser.errorText());
    if (unknown.first().size() == 1 && unknown.first().front().isDigit())
        throw Failure(
            tr("The size cannot be negative: it must be from 1 to %1.").arg(command.largestSize));
    throw Failure(tr("Unknown option '%1'. Allowed: %2.").arg(unknown.first(), allowed.join(", ")));
}

QStringList Arguments::operands() const
{
#ifdef Q_OS_WIN
    return expandWildcards(m_parser.positionalArguments());
#else
    return m_parser.positionalArguments();
#endif
}

bool Arguments::has(const QString &option) const
{
    return m_names.contains(option) && m_parser.isSet(option);
}

QStringList Arguments::values(const QString &option) const
{
    return has(option) ? m_parser.values(option) : QStringList();
}

QString Arguments::value(const QString &option) const
{
    return has(option) ? m_parser.value(option) : QString();
}

std::optional<Count> Arguments::number(const QString &option, Count least, Count most) const
{
    if (!has(option))
        return std::nullopt;
    return readOptionNumber(option, value(option), least, most);
}

std::optional<QString> Arguments::language() const
{
    if (!has("language"))
        return std::nullopt;
    if (std::optional<QString> code = languageFor({value("language")}))
        return code;
    throw Failure(tr("--language must be one of %1, not '%2'.")
                      .arg(languageCodes().join(", "), value("language")));
}

std::optional<qsizetype> Arguments::choice(const QString &option, const QStringList &allowed) const
{
    if (!has(option))
        return std::nullopt;
    if (!allowed.contains(value(option)))
        throw Failure(
            tr("--%1 must be one of %2, not '%3'.").arg(option, allowed.join(", "), value(option)));
    return allowed.indexOf(value(option));
}

const Lesson &Arguments::lesson() const
{
    if (!m_lesson)
        m_lesson = readLessonFile(value("puzzle"), {conventionOr(Fill::Rows)});
    return *m_lesson;
}

Convention Arguments::convention() const
{
    return conventionOr(has("puzzle") ? lesson().fill.value_or(Fill::Rows) : Fill::Rows);
}

Convention Arguments::conventionOr(Fill usual) const
{
    const std::optional<qsizetype> by = choice("by", {"rows", "columns"});
    return {!by       ? usual
            : by == 1 ? Fill::Columns
                      : Fill::Rows,
            choice("base", {"1", "0"}) == 1 ? Numbering::FromZero : Numbering::FromOne};
}

Method Arguments::method() const
{
    return withMethodOptions(has("puzzle") ? lesson().method : Method{});
}

Method Arguments::withMethodOptions(Method method) const
{
    if (const auto named = choice("method", methodKeys()))
        method = namedMethods[*named].method;
    if (const auto prune = choice("prune", keysOf(pruneKeys)))
        method.prune = static_cast<Prune>(*prune);
    if (const auto pick = choice("pick", keysOf(pickKeys)))
        method.pick = static_cast<Pick>(*pick);
    if (const auto order = choice("order", keysOf(orderKeys)))
        method.order = static_cast<Order>(*order);
    return method;
}

Square Arguments::square(const QString &option, const QString &text, const Puzzle &puzzle) const
{
    const int size = puzzle.size();
    const int base = convention().base();
    const std::optional<Square> square = parseSquare(text.toStdString(), size, base);
    if (square && puzzle.isOnBoard(*square))
        return *square;
    throw Failure(tr("--%1 must be a square from %2,%2 to %3,%3 or from a1 to %4, not '%5'.")
                      .arg(option, QString::number(base), QString::number(size - 1 + base),
                           QString::fromStdString(chessName({0, size - 1}, size)), text));
}

Puzzle Arguments::withSquares(Puzzle puzzle) const
{
    for (const QString &text : values("queen"))
        puzzle.setGiven(square("queen", text, puzzle));
    for (const QString &text : values("block"))
        puzzle.setBlocked(square("block", text, puzzle));
    if (const std::vector<Conflict> conflicts = puzzle.conflicts(); !conflicts.empty())
        throw Failure(
            Narrator(puzzle, {Fill::Rows, convention().numbering}).describe(conflicts.front()));
    return puzzle;
}

std::optional<Puzzle> Arguments::optionalPuzzle() const
{
    if (has("puzzle") && has("size"))
        throw Failure(tr("Give a size or --puzzle, not both."));
    if (has("puzzle"))
        return withSquares(lesson().puzzle);
    if (const std::optional<Count> size = number("size", 1, maxSize))
        return withSquares(Puzzle(static_cast<int>(*size)));
    if (has("queen") || has("block"))
        throw Failure(tr("--queen and --block need --size."));
    return std::nullopt;
}

Puzzle Arguments::puzzle() const
{
    const QStringList sizes = operands();
    if (has("puzzle") && !sizes.isEmpty())
        throw Failure(tr("Give a size or --puzzle, not both."));
    if (has("puzzle"))
        return withSquares(lesson().puzzle);
    if (sizes.isEmpty())
        throw Failure(tr("The size is missing: give a number from 1 to %1.").arg(maxSize));
    if (sizes.size() > 1)
        throw Failure(tr("Unexpected '%1': give one size, from 1 to %2.")
                          .arg(sizes[1], QString::number(maxSize)));
    return withSquares(Puzzle(readSize(sizes.first(), maxSize)));
}

qsizetype Arguments::format(const QStringList &keys) const
{
    const QString suffix = QFileInfo(output()).suffix().toLower();
    const bool isTelling = suffix == "csv" || suffix == "json" || suffix == "jsonl";
    if (isTelling && !has("format") && !keys.contains(suffix))
        throw Failure(tr("This command cannot write .%1: choose a --format from %2.")
                          .arg(suffix, keys.join(", ")));
    return choice("format", keys).value_or(isTelling ? keys.indexOf(suffix) : 0);
}

std::optional<Speed> Arguments::speed() const
{
    const std::optional<Speed> speed = Speed::fromKey(value("speed"));
    if (has("speed") && !speed)
        throw Failure(
            tr("--speed must be steps a second from 0.5 up, guided, max or c64, not '%1'.")
                .arg(value("speed")));
    return speed;
}

const Theme *Arguments::theme(bool allowsPaper) const
{
    QStringList ids;
    for (const Theme &theme : Theme::all()) {
        if (allowsPaper || !theme.isForPaper())
            ids << theme.id;
    }
    const std::optional<qsizetype> chosen = choice("theme", ids);
    return chosen ? Theme::find(ids[*chosen]) : nullptr;
}

int Arguments::threads() const
{
    return static_cast<int>(number("threads", 1, mostThreads).value_or(allCores()));
}

std::shared_ptr<const Document> Arguments::solutionsDocument(bool needsFirst) const
{
    SolutionsDocument::Choice choice{.sieve = {has("fundamental"), has("symmetric")},
                                     .needsFirst = needsFirst};
    if (!method().isPlain())
        choice.list = std::make_shared<Index>(convention().orient(puzzle()), method());
    return std::make_shared<SolutionsDocument>(choice);
}

ExportRequest Arguments::exportRequest(std::shared_ptr<const Document> document) const
{
    const Puzzle searched = convention().orient(puzzle());
    return {.search = makeBacktrackingWith(searched, method()),
            .document = std::move(document),
            .scene = {searched, convention()},
            .skin = &c64Skin()};
}

ExportRequest Arguments::dataRequest(std::shared_ptr<const Document> document,
                                     const QList<Format> &formats) const
{
    ExportRequest request = exportRequest(std::move(document));
    request.first = number("from", 1).value_or(1);
    request.count = number("limit", 0).value_or(unlimited);
    request.format = formats[format(keysOf(formats))];
    checkLimits(request);
    return request;
}

} // namespace nqueens
