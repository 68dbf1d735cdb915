#include "features/lessons/puzzlefile.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"

#include "backtracking/reading/boardreader.h"
#include <QRegularExpression>

namespace nqueens {
namespace {

// The line, from 1, on which the pattern first matches.
std::optional<qsizetype> lineOf(const QRegularExpression &pattern, const QString &text)
{
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return QStringView(text).left(match.capturedStart()).count(u'\n') + 1;
}

// The numbers in a file of another kind could pass for a board.
void refuseOtherKinds(const QString &text)
{
    static const QRegularExpression diagonals(R"((?mi)^\h*+(letting\h++)?(num)?diags\b)");
    static const QRegularExpression lesson(R"(\{\s*+"\w++"\s*+:)");
    if (text.contains(diagonals))
        throw Failure(Text::tr("It is an instance of Excluded Diagonals, which is another "
                               "problem. nqueens reads the .param files with 'init' or 'blocks'."));
    if (const std::optional<qsizetype> line = lineOf(lesson, text); line && holdsLesson(text)) {
        refuseWrapping(text);
        failAtLine(*line,
                   Text::tr("A lesson starts here, but there is other text before it. Remove "
                            "everything before the {."));
    }
}

class ParamReader
{
public:
    explicit ParamReader(const QString &text) : m_text(text) {}

    TextBoard read()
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
                failAtLine(line,
                           Text::tr("The square is off the board. Queens in 'init' count from "
                                    "0, and 'blocks' from 1."));
            if (isQueen)
                puzzle.setGiven(square);
            else
                puzzle.setBlocked(square);
        }
        return {*size, puzzle.givenQueens(), puzzle.blockedSquares()};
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
            failAtLine(m_line,
                       Text::tr("Expected %1, but found the end of the file.").arg(choices));
        failAtLine(m_line, Text::tr("Expected %1, but found '%2'.").arg(choices, m_token.left(20)));
    }

    int number(int least, int most)
    {
        bool isNumber = false;
        const int value = next().toInt(&isNumber);
        if (!isNumber || value < least || value > most)
            failAtLine(m_line,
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
        failAtLine(*line,
                   Text::tr("This is a Markdown fence. Remove it, and any other, so that only "
                            "the lesson or the puzzle is left."));
    if (const std::optional<qsizetype> line = lineOf(comment, text))
        failAtLine(*line, Text::tr("This is a comment, which the file cannot have. Remove it."));
}

bool holdsLesson(const QString &text)
{
    static const QRegularExpression key(R"([{,]\s*+"[A-Za-z]{2,}+"\s*+:)");
    static const QRegularExpression ofLessons(R"re("(format|notes)"\s*+:)re");
    static const QRegularExpression ofResults(R"re("(solutions?|solved)"\s*+:)re");
    return text.contains(ofLessons) || (text.contains(key) && !text.contains(ofResults));
}

TextBoards parsePuzzles(const QString &text, const Habits &habits)
{
    static const QRegularExpression parameter(R"((?i)\bletting\b)");
    refuseOtherKinds(text);
    TextBoards read;
    try {
        read = text.contains(parameter) ? TextBoards{{ParamReader(text).read()}}
                                        : readTextBoards(text, habits);
    } catch (const Failure &) {
        refuseWrapping(text);
        throw;
    }
    const int size = std::ranges::max(read.boards, {}, &TextBoard::size).size;
    if (size > maxSize)
        throw Failure(Text::tr("The board has size %1, and the most is %2. Only Repair takes a "
                               "larger one, as its start.")
                          .arg(formatCount(size), formatCount(maxSize)));
    return read;
}

Puzzle onlyPuzzleOf(const TextBoards &read)
{
    if (read.boards.size() > 1)
        throw Failure(
            plural(Text::tr,
                   QT_TRANSLATE_N_NOOP("Text", "It holds %# {board|boards}, and a puzzle is one."),
                   read.boards.size()));
    if (read.doubt == TextBoards::Doubt::Pairs)
        throw Failure(Text::tr("Its pairs could be queens or blocked squares. Give them with "
                               "--queen or --block, or as a grid with Q or *."));
    return read.boards.front().puzzle();
}

} // namespace nqueens
