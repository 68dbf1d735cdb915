#include "features/marking/phrase.h"

#include "core/textfile.h"
#include <QRegularExpression>

namespace nqueens {
namespace {

using Sense = Phrase::Sense;

// A longer text is not matched, and may hold anything.
constexpr qsizetype longestPhrase = 400;

enum class Reach : std::uint8_t { Anywhere, WholeLine };

QRegularExpression section(const QString &name, Reach reach = Reach::Anywhere)
{
    const QString text = QString::fromUtf8(readTextFile(":/marking/phrases.txt", 1));
    QStringList patterns = text.section('[' + name + "]\n", 1).section("\n\n", 0, 0).split('\n');
    patterns.removeIf([](const QString &line) { return line.isEmpty() || line.startsWith('#'); });
    const QString any = "(?:" + patterns.join(")|(?:") + ')';
    return QRegularExpression(
        reach == Reach::WholeLine ? QRegularExpression::anchoredPattern(any) : any,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

struct Patterns
{
    QRegularExpression crash = section("crash");
    QRegularExpression code = section("code");
    QRegularExpression ellipsis = section("ellipsis");
    QRegularExpression aside = section("aside");
    QRegularExpression size = section("size");
    QRegularExpression prompt = section("prompt");
    QRegularExpression harmless = section("harmless", Reach::WholeLine);
    QRegularExpression denial = section("denial");
    QRegularExpression doubt = section("doubt");
    QRegularExpression count = section("count");
    QRegularExpression row = section("row", Reach::WholeLine);
};

// With or without separators between groups of three digits. A fraction is no count.
QList<Count> numbersIn(const QString &text)
{
    static const QRegularExpression number(
        R"((?<![0-9])(?<![0-9]\.)([1-9][0-9]{0,2}(?:[,.'_ ][0-9]{3})+|[0-9]+)(?![0-9]|\.0*[1-9]))");
    QList<Count> numbers;
    for (const auto &match : number.globalMatch(text)) {
        QString digits = match.captured(1);
        numbers
            << digits.removeIf([](QChar each) { return !each.isDigit(); }).left(19).toULongLong();
    }
    return numbers;
}

// Each digit of a long number, since 2413 is a board.
int symbolsIn(const QString &text)
{
    static const QRegularExpression words(
        R"(\p{L}{2,}|[\s\[\](){},;:"'=]|(?<![0-9])[0-9]{1,2}(?=[0-9](?![0-9])))");
    return static_cast<int>(QString(text).remove(words).size());
}

Sense senseOf(const QString &rest, const QList<Count> &numbers, const Patterns &known)
{
    static const QRegularExpression word(R"(\p{L})");
    if (rest.contains(known.denial)) {
        const bool isPlain = QString(rest).replace(known.denial, " ").contains(known.harmless);
        return isPlain ? Sense::Denial : Sense::Doubt;
    }
    if (rest.contains(known.doubt))
        return Sense::Doubt;
    if (numbers.size() == 1 && !rest.contains(word))
        return Sense::Number;
    if (numbers.size() == 1 && rest.contains(known.count))
        return Sense::Total;
    return rest.contains(known.harmless) ? Sense::Harmless
           : rest.contains(known.row)    ? Sense::Row
                                         : Sense::Unknown;
}

} // namespace

Phrase phraseOf(const QString &text)
{
    static const Patterns known;
    if (text.size() > longestPhrase)
        return {.sense = Sense::Row, .symbols = static_cast<int>(text.size())};
    for (const auto &[pattern, sense] :
         {std::pair(&known.code, Sense::Code), std::pair(&known.crash, Sense::Crash),
          std::pair(&known.ellipsis, Sense::Ellipsis),
          std::pair(&known.harmless, Sense::Harmless)}) {
        if (text.contains(*pattern) && (sense != Sense::Harmless || !text.contains(known.denial)))
            return {sense};
    }

    QString rest = text.simplified().replace(known.aside, " ");
    Phrase phrase;
    for (const auto &match : known.size.globalMatch(rest))
        phrase.size = match.captured(match.lastCapturedIndex()).toInt();
    rest = rest.replace(known.size, " ").replace(known.prompt, " ").trimmed();
    phrase.numbers = numbersIn(rest);
    phrase.sense = senseOf(rest, phrase.numbers, known);
    phrase.symbols = phrase.sense == Sense::Row ? static_cast<int>(rest.size()) : symbolsIn(rest);
    return phrase;
}

QString kindOfLine(const QString &text)
{
    static const QRegularExpression number(R"([0-9]+([.,:][0-9]+)*(e[-+]?[0-9]+|st|nd|rd|th)?)");
    return text.left(longestPhrase).replace(number, "#").simplified();
}

} // namespace nqueens
