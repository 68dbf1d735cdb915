#include "backtracking/code/listing.h"

#include "backtracking/methodnarrator.h"
#include "core/language.h"
#include "notation/stepwriter.h"

#include "core/text.h"
#include <QDir>
#include <QRegularExpression>

namespace nqueens {
namespace {

QString filledIn(QString text, int size, Convention convention)
{
    static const QRegularExpression byBase("«([^|]*)\\|([^»]*)»");
    const bool byRows = convention.byRows();
    return text.replace(byBase, convention.base() == 1 ? "\\1" : "\\2")
        .replace("$n", QString::number(size))
        .replace("$first", QString::number(convention.base()))
        .replace("$R", byRows ? "R" : "C")
        .replace("$C", byRows ? "C" : "R");
}

QString withLines(QString text, QString row, QString column, Convention convention)
{
    if (!convention.byRows())
        row.swap(column);
    return text.replace("$row", row).replace("$column", column);
}

QString inOwnWords(const QString &text, Convention convention)
{
    //: $row in pseudocode and comments: one word, which also names a variable.
    const QString row = Text::tr("row");
    //: $column in pseudocode and comments: one word, which also names a variable.
    const QString column = Text::tr("column");
    return withLines(translatedResource("Listings", text), row, column, convention);
}

QString headingOf(Form form, Method method)
{
    if (method.isPlain())
        return form == Form::Recursive ? "recursive" : "iterative";
    const std::optional<int> named = namedIndexOf(method);
    return named && form == Form::Recursive ? QString::fromUtf8(namedMethods[*named].key)
                                            : QString();
}

QList<StateLine> callStack(const Listing &listing, const Position &position, int base)
{
    using Role = StateLine::Role;
    const bool picksRows = position.method.picksRows();
    const auto call = [&](int argument, std::optional<int> column, Role role) {
        QString text =
            QString("%1(%2)").arg(listing.variables.value(3, "solve"),
                                  picksRows ? QString() : QString::number(argument + base));
        if (picksRows && (column || role == Role::Returning))
            text += QString("  %1=%2").arg(listing.variables.value(1)).arg(argument + base);
        if (column)
            text += QString("  %1=%2").arg(listing.variables.value(2)).arg(*column + base);
        return StateLine{text, role};
    };
    // From the top, a call is for the next row, even if the dead end that it sees lies further on.
    const auto depth = static_cast<int>(position.queens.size());
    const int row = picksRows ? position.row.value_or(depth) : depth;
    QList<StateLine> stack;
    if (position.event == Event::Backtrack)
        stack << call(row, std::nullopt, Role::Returning);
    else if (position.event != Event::Place)
        stack << call(row, position.square ? std::optional(position.square->column) : std::nullopt,
                      Role::Active);
    for (auto queen = position.queens.rbegin(); queen != position.queens.rend(); ++queen) {
        const bool isActive = stack.isEmpty() || stack.last().role == Role::Returning;
        stack << call(queen->row, queen->column, isActive ? Role::Active : Role::Waiting);
    }
    return stack;
}

QList<StateLine> variables(const Listing &listing, const Position &position, int size, int base)
{
    const bool isBacktrack = position.event == Event::Backtrack;
    // The cursor runs off the board: above it at the end, and below it at a solution.
    const int row = position.currentRow.value_or(position.isLast ? -1 : size);
    const int column = isBacktrack ? size : position.square.value_or(Square{}).column;
    const auto line = [&](const QString &name, int value, StateLine::Role role) {
        return StateLine{QString("%1 = %2").arg(name).arg(value + base), role};
    };
    QList<StateLine> state{line(listing.variables.value(1), row, StateLine::Role::Active),
                           line(listing.variables.value(2), column, StateLine::Role::Active)};
    for (auto queen = position.queens.rbegin(); queen != position.queens.rend(); ++queen)
        state << line(listing.variables.value(0).arg(queen->row + base), queen->column,
                      StateLine::Role::Waiting);
    return state;
}

} // namespace

CodeLanguage::CodeLanguage(const QString &path) : m_id(QFileInfo(path).baseName())
{
    QFile file(path);
    QStringList *source = nullptr;
    for (const QString &line :
         QString::fromUtf8(file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : "")
             .trimmed()
             .split('\n')) {
        if (line.startsWith("== "))
            source = &m_sources[line.mid(3)];
        else if (source != nullptr)
            *source << line;
        else
            m_header[line.section(':', 0, 0)] = line.section(':', 1).trimmed();
    }
}

const QList<CodeLanguage> &CodeLanguage::all()
{
    static const QList<CodeLanguage> languages = [] {
        QList<CodeLanguage> found;
        for (const QFileInfo &file : QDir(":/listings").entryInfoList())
            found << CodeLanguage(file.filePath());
        std::ranges::sort(found, {}, [](const CodeLanguage &language) {
            return language.m_header["order"].toInt();
        });
        return found;
    }();
    return languages;
}

const CodeLanguage &CodeLanguage::named(QAnyStringView id)
{
    const auto found = std::ranges::find(all(), id.toString(), &CodeLanguage::id);
    return found != all().end() ? *found : all().first();
}

QString CodeLanguage::header(const QString &key) const
{
    return isProse() ? translatedResource("Listings", m_header[key]) : m_header[key];
}

QString CodeLanguage::localised(const QString &program, Convention convention) const
{
    if (isProse())
        return inOwnWords(program, convention);
    QStringList lines = program.split('\n');
    const QString mark = commentMark() + ' ';
    for (QString &line : lines) {
        const QString comment = line.section(mark, 1).section(" @", 0, 0);
        if (!comment.isEmpty())
            line.replace(mark + comment, mark + inOwnWords(comment, convention));
    }
    return withLines(lines.join('\n'), "row", "column", convention);
}

bool CodeLanguage::has(Form form, Method method) const
{
    return m_sources.contains(headingOf(form, method));
}

Form CodeLanguage::formFor(Form wanted, Method method) const
{
    if (!method.isPlain())
        return Form::Recursive;
    return has(wanted) ? wanted : wanted == Form::Recursive ? Form::Iterative : Form::Recursive;
}

QString CodeLanguage::whyNone(Method method) const
{
    QStringList others;
    for (const CodeLanguage &each : all()) {
        if (each.has(Form::Recursive, method))
            others << each.name();
    }
    if (others.isEmpty())
        return Text::tr("There is no code for a custom method. The six named methods have some.");
    return Text::tr("There is no %1 code for %2. These have some: %3.")
        .arg(name(), MethodNarrator::name(method), others.join(", "));
}

Listing CodeLanguage::listing(Form form, int size, Convention convention, Method method) const
{
    const auto linesOf = [&](const QString &text) {
        return filledIn(localised(text, convention), size, convention).split('\n');
    };
    Listing listing{.variables = linesOf(m_header["variables"]).first().split(' ')};
    if (!has(form, method))
        return listing;
    for (const QString &line : linesOf(m_sources[headingOf(form, method)].join('\n'))) {
        const QStringList parts = line.split(" @");
        const auto number = static_cast<int>(listing.lines.size());
        listing.lines << parts.first();
        if (parts.contains("resume"))
            listing.resumeLine = number;
        for (const Event event : {Event::Start, Event::Reject, Event::Place, Event::Solution,
                                  Event::Backtrack, Event::Remove}) {
            if (parts.mid(1).contains(QString::fromUtf8(eventName(event))))
                listing.lineOf[event] = number;
        }
    }
    return listing;
}

QList<StateLine> programState(const Listing &listing, Form form, const Position &position, int size,
                              int base)
{
    return form == Form::Recursive ? callStack(listing, position, base)
                                   : variables(listing, position, size, base);
}

} // namespace nqueens
