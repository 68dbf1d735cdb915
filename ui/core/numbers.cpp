#include "core/numbers.h"

#include "core/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace nqueens {
namespace {

class Units
{
    Q_DECLARE_TR_FUNCTIONS(Units)
};

// The C locale does not group digits, and eleven of them in a row are unreadable.
QLocale readingLocale()
{
    const QLocale locale = localeOfLanguage();
    return locale.language() == QLocale::C ? QLocale(QLocale::English) : locale;
}

// Spanish leaves 1234 ungrouped. Qt 6.4 takes that rule to the front of any number: 1234.567.
QString withFirstGroup(QString number)
{
    static const QRegularExpression fourDigits(R"(\A\d{4})");
    const QString separator = readingLocale().groupSeparator();
    if (fourDigits.match(number).hasMatch() && number.sliced(4).startsWith(separator))
        number.insert(1, separator);
    return number;
}

} // namespace

QString formatCount(Count count)
{
    return withFirstGroup(readingLocale().toString(static_cast<qulonglong>(count)));
}

QString formatDecimal(double value)
{
    return withFirstGroup(readingLocale().toString(std::round(value * 100) / 100, 'f',
                                                   QLocale::FloatingPointShortest));
}

QString formatScientific(double value)
{
    const QStringList parts = QString::number(value, 'e', 1).split('e');
    QString exponent;
    for (const QChar digit : QString::number(std::abs(parts.last().toInt())))
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return Units::tr("%1 × 10%2").arg(formatDecimal(parts.first().toDouble()), exponent);
}

QString formatMagnitude(double value)
{
    return value < 1e15 ? formatCount(static_cast<Count>(value)) : formatScientific(value);
}

QString formatDuration(double seconds)
{
    struct Unit
    {
        double seconds;
        const char *text;
    };
    // A duration stands alone or in a sentence, and may have a fraction.
    const std::array<Unit, 7> units{
        {{365.25 * 86'400, QT_TRANSLATE_N_NOOP("Units", "%1 {year|years}")},
         {86'400, QT_TRANSLATE_N_NOOP("Units", "%1 {day|days}")},
         {3600, QT_TRANSLATE_N_NOOP("Units", "%1 {hour|hours}")},
         {60, QT_TRANSLATE_N_NOOP("Units", "%1 {minute|minutes}")},
         {1, QT_TRANSLATE_N_NOOP("Units", "%1 {second|seconds}")},
         {1e-3, QT_TRANSLATE_N_NOOP("Units", "%1 {millisecond|milliseconds}")},
         {1e-6, QT_TRANSLATE_N_NOOP("Units", "%1 {microsecond|microseconds}")}}};
    const auto say = [](const Unit &unit, double amount) {
        return plural(Units::tr, unit.text,
                      amount == 1 ? 1 : static_cast<Count>(std::clamp(amount, 2.0, 1e18)))
            .arg(formatDecimal(amount));
    };
    for (const Unit &unit : units) {
        const double amount = seconds / unit.seconds;
        if (amount >= 0.95 && amount < 1.05 && unit.seconds == 1)
            return say(unit, 1);
        if (amount >= (unit.seconds > 1 ? 2 : 1.05))
            return say(unit, amount < 2 ? std::round(amount * 10) / 10 : std::round(amount));
    }
    return say(units.back(), seconds / units.back().seconds);
}

QString formatBytes(double bytes)
{
    return readingLocale().formattedDataSize(static_cast<qint64>(std::min(bytes, 9e18)), 1,
                                             QLocale::DataSizeSIFormat);
}

QString plural(QString (*translate)(const char *, const char *, int), const char *text, Count count)
{
    // No language's rule looks at more than whether a count is small, and its last digits.
    constexpr Count large = 1'000'000;
    static const QRegularExpression forms(R"(\{([^|{}]*)\|([^|{}]*)\})");
    return translate(text, nullptr, static_cast<int>(count < large ? count : large + count % large))
        .replace(forms, count == 1 ? "\\1" : "\\2")
        .replace("%#", formatCount(count));
}

std::optional<Count> parseCount(const QString &text)
{
    // Groups end in three digits, so that 1.5 is refused instead of being read as 15.
    static const QRegularExpression grouped(
        R"(\A(?:[0-9]+|[0-9]{1,3}(?:[,.'’_\h][0-9]{2,3})*[,.'’_\h][0-9]{3})\z)");
    QString digits = text.trimmed();
    for (QChar &character : digits) {
        if (character.isDigit())
            character = QChar('0' + character.digitValue());
    }
    digits.replace(readingLocale().groupSeparator(), ",");
    if (!grouped.match(digits).hasMatch())
        return std::nullopt;
    bool fits = false;
    const Count count = digits.removeIf([](QChar c) { return !c.isDigit(); }).toULongLong(&fits);
    return fits ? std::optional(count) : std::nullopt;
}

std::optional<double> secondsLeft(double fraction, double secondsRunning)
{
    if (secondsRunning < 0.5 || fraction <= 1e-12)
        return std::nullopt;
    return std::max(2.0, secondsRunning * (1 - fraction) / fraction);
}

} // namespace nqueens
