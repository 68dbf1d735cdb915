#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>

// The language that the program speaks. Each but English is one file in resources/languages.
namespace nqueens {

// Such as "en" and "zh_CN", with English first.
QStringList languageCodes();
// As its own speakers write it.
QString languageName(const QString &code);
// The first of the user's languages that the program has. They are written like "de-AT".
std::optional<QString> languageFor(const QStringList &wishes);

// The setting, which is empty while the window follows the system.
QString chosenLanguage();
void chooseLanguage(const QString &code);
QString windowLanguage();

// Needs the application object, and no other thread that is translating.
void useLanguage(const QString &code);
QString languageInUse();
// The user's own way of writing numbers, unless the program speaks another language than that.
QLocale localeOfLanguage();
// To follow the usual ones, for a script that they lack.
QStringList fontsOfLanguage();

// For text from a file under resources, which resources/languages/catalogues.py collects.
QString translatedResource(const char *context, const QString &text);

// Those that are not empty, spaced as their script spaces them.
QString inTurn(const QStringList &sentences);

// While one lives, its thread speaks English.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

} // namespace nqueens
