#include "features/lessons/puzzlefile.h"

#include "core/failure.h"
#include "core/numbers.h"

#include "core/text.h"
#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace nqueens {
namespace {

[[noreturn]] void failAt(qsizetype line, const QString &cause)
{
    throw Failure(Text::tr("Line %1: %2").arg(QString::number(line), cause));
}

// The line, from 1, on which the pattern first matches.
std::optional<qsizetype> lineOf(const QRegularExpression &pattern, const QString &text)
{
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return QStringView(text).left(match.capturedStart()).count(u'\n') + 1;
}

// Read as a grid, a file of another kind would be blamed for its first letter.
void refuseOtherKinds(const QString &text)
{
    static const QRegularExpression diagonals(R"((?mi)^\h*+(letting\h++)?(num)?diags\b)");
    static const QRegularExpression lesson(R"(\{\s*+"\w++"\s*+:)");
    if (text.contains(diagonals))
        throw Failure(Text::tr("It is an instance of Excluded Diagonals, which is another "
                               "problem. nqueens reads the .param files with 'init' or 'blocks'."));
    if (const std::optional<qsizetype> line = lineOf(lesson, text))
        failAt(*line, Text::tr("A lesson starts here, but there is other text before it. Remove "
                               "everything before the {."));
}

Puzzle parseGrid(const QString &text)
{
    std::optional<Puzzle> puzzle;
    int row = 0;
    qsizetype line = 0;
    for (const QStringView written : QStringTokenizer(text, u'\n')) {
        ++line;
        const QString squares = written.toString().simplified().remove(' ').toUpper();
        if (squares.isEmpty())
            continue;
        if (const auto odd = std::ranges::find_if(
                squares, [](QChar mark) { return !QStringView(u".Q*").contains(mark); });
            odd != squares.end())
            failAt(line, Text::tr("'%1' is no square. A grid has . for an empty square, Q for a "
                                  "queen and * for a blocked square.")
                             .arg(*odd));
        if (squares.size() > maxSize)
            failAt(line, plural(Text::tr,
                                QT_TRANSLATE_N_NOOP(
                                    "Text", "The row has %# {square|squares}, and the most is %1."),
                                squares.size())
                             .arg(maxSize));
        if (!puzzle)
            puzzle.emplace(static_cast<int>(squares.size()));
        if (squares.size() != puzzle->size())
            failAt(line,
                   plural(Text::tr,
                          QT_TRANSLATE_N_NOOP(
                              "Text", "The row has %# {square|squares}, but the first has %1."),
                          squares.size())
                       .arg(puzzle->size()));
        if (row == puzzle->size())
            failAt(line, plural(Text::tr,
                                QT_TRANSLATE_N_NOOP(
                                    "Text", "The grid has more rows than its %# {column|columns}."),
                                puzzle->size()));
        for (int column = 0; column < puzzle->size(); ++column) {
            puzzle->setGiven({row, column}, squares[column] == 'Q');
            puzzle->setBlocked({row, column}, squares[column] == '*');
        }
        ++row;
    }
    if (!puzzle)
        throw Failure(Text::tr("It is empty."));
    if (row < puzzle->size())
        failAt(line,
               plural(Text::tr,
                      QT_TRANSLATE_N_NOOP("Text", "The grid ends after %1 of its %# {row|rows}."),
                      puzzle->size())
                   .arg(row));
    return *puzzle;
}

class ParamReader
{
public:
    explicit ParamReader(const QString &text) : m_text(text) {}

    Puzzle read()
    {
        // The size may come after the squares, so these wait with their lines.
        std::optional<int> size;
        while (!next().isEmpty()) {
            expect({"letting"});
            next();
            const QString name = m_token;
            expect({"n", "init", "blocks"});
            next();
            expect({"=", "be"});
            if (name == "n")
                size = number(1, maxSize);
            else
                readSquares(name == "init");
        }
        if (!size)
            throw Failure(
                Text::tr("The size is missing: there is no line such as 'letting n = 8'."));
        Puzzle puzzle(*size);
        for (const auto &[square, isQueen, line] : m_squares) {
            if (!puzzle.isOnBoard(square))
                failAt(line, Text::tr("The square is off the board. Queens in 'init' count from "
                                      "0, and 'blocks' from 1."));
            if (isQueen)
                puzzle.setGiven(square);
            else
                puzzle.setBlocked(square);
        }
        return puzzle;
    }

private:
    // Skips space, comments and the language line. Empty at the end.
    const QString &next()
    {
        while (m_at < m_text.size()) {
            const qsizetype start = m_at;
            const QChar first = m_text[m_at++];
            m_line += first == '\n' ? 1 : 0;
            while (first.isLetterOrNumber() && m_at < m_text.size()
                   && m_text[m_at].isLetterOrNumber())
                ++m_at;
            m_token = m_text.mid(start, m_at - start).toLower();
            if (m_token == "$" || m_token == "language") {
                while (m_at < m_text.size() && m_text[m_at] != '\n')
                    ++m_at;
            } else if (!first.isSpace()) {
                return m_token;
            }
        }
        m_token.clear();
        return m_token;
    }

    void expect(const QStringList &allowed) const
    {
        if (allowed.contains(m_token))
            return;
        QString choices = '\'' + allowed.first() + '\'';
        for (const QString &other : allowed.mid(1)) {
            //: Joins the words or signs that could stand at one place in a file: '=' or 'be'.
            choices = Text::tr("%1 or %2").arg(choices, '\'' + other + '\'');
        }
        if (m_token.isEmpty())
            failAt(m_line, Text::tr("Expected %1, but found the end of the file.").arg(choices));
        failAt(m_line, Text::tr("Expected %1, but found '%2'.").arg(choices, m_token.left(20)));
    }

    int number(int least, int most)
    {
        bool isNumber = false;
        const int value = next().toInt(&isNumber);
        if (!isNumber || value < least || value > most)
            failAt(m_line,
                   Text::tr("Expected a number from %1 to %2, but found '%3'.")
                       .arg(QString::number(least), QString::number(most), m_token.left(20)));
        return value;
    }

    void readSquares(bool areQueens)
    {
        const int base = areQueens ? 0 : 1;
        next();
        expect({"["});
        while (next() != "]") {
            expect({"[", "]"});
            const int row = number(0, maxSize);
            next();
            expect({","});
            m_squares.push_back({{row - base, number(0, maxSize) - base}, areQueens, m_line});
            next();
            expect({"]"});
            if (next() == "]")
                break;
            expect({",", "]"});
        }
    }

    struct Listed
    {
        Square square;
        bool isQueen;
        qsizetype line;
    };

    const QString &m_text;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    QString m_token;
    std::vector<Listed> m_squares;
};

} // namespace

void refuseWrapping(const QString &text)
{
    static const QRegularExpression fence(R"((?m)^\h*+(```|~~~(?!~)))");
    // Without a word after it, a sign is more likely a grid's square.
    static const QRegularExpression comment(R"((?m)^\h*+(//|/\*|<!--|([#;%]|--).*[^\P{L}QqXx]))");
    if (const std::optional<qsizetype> line = lineOf(fence, text))
        failAt(*line, Text::tr("This is a Markdown fence. Remove it, and any other, so that only "
                               "the lesson or the puzzle is left."));
    if (const std::optional<qsizetype> line = lineOf(comment, text))
        failAt(*line, Text::tr("This is a comment, which the file cannot have. Remove it."));
}

Puzzle parsePuzzle(const QString &text)
{
    try {
        return text.contains("letting", Qt::CaseInsensitive) ? ParamReader(text).read()
                                                             : parseGrid(text);
    } catch (const Failure &) {
        refuseWrapping(text);
        refuseOtherKinds(text);
        throw;
    }
}

} // namespace nqueens
