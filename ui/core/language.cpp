#include "core/language.h"

#include "core/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace nqueens {
namespace {

constexpr QStringView english = u"en";
constexpr QStringView catalogueFolder = u":/languages";

thread_local int englishScopes = 0;

class Catalogue final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *meaning,
                      int count) const override
    {
        return englishScopes > 0 ? QString()
                                 : QTranslator::translate(context, text, meaning, count);
    }
};

QPointer<QTranslator> &installedCatalogue()
{
    static QPointer<QTranslator> catalogue;
    return catalogue;
}

} // namespace

QStringList languageCodes()
{
    QStringList codes{english.toString()};
    for (const QFileInfo &file : QDir(catalogueFolder.toString()).entryInfoList({"*.qm"}))
        codes << file.baseName();
    return codes;
}

QString languageName(const QString &code)
{
    //: Not a translation: the name of this file's own language, in that language.
    const char *name = QT_TRANSLATE_NOOP("Languages", "English");
    QTranslator catalogue;
    return catalogue.load(code, catalogueFolder.toString()) ? catalogue.translate("Languages", name)
                                                            : name;
}

std::optional<QString> languageFor(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale wished(wish);
        for (const QString &code : languageCodes()) {
            const QLocale offered(code);
            if (offered.language() == wished.language() && offered.script() == wished.script())
                return code;
        }
    }
    return std::nullopt;
}

QString chosenLanguage()
{
    const QString code = readSettings("language").value("code").toString();
    return languageCodes().contains(code) ? code : QString();
}

void chooseLanguage(const QString &code)
{
    writeSettings("language", {{"code", code}});
}

QString windowLanguage()
{
    return languageFor(QStringList(chosenLanguage()) + QLocale::system().uiLanguages())
        .value_or(english.toString());
}

void useLanguage(const QString &code)
{
    delete installedCatalogue();
    auto *own = new Catalogue(QCoreApplication::instance());
    installedCatalogue() = own;
    if (!own->load(code, catalogueFolder.toString()))
        return;
    own->setObjectName(code);
    // Where Qt's own translations are not installed, its dialogs stay English.
    if (auto *qt = new QTranslator(own);
        qt->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
    QCoreApplication::installTranslator(own);
}

QString languageInUse()
{
    const QString code =
        installedCatalogue().isNull() ? QString() : installedCatalogue()->objectName();
    return code.isEmpty() || englishScopes > 0 ? english.toString() : code;
}

QLocale localeOfLanguage()
{
    const QLocale own;
    const QString code = languageInUse();
    return code == english || QLocale(code).language() == own.language() ? own : QLocale(code);
}

QStringList fontsOfLanguage()
{
    //: Not a translation: the fonts for this language's script, the best first, with commas
    //: between. Leave it as it is for the Latin, Greek and Cyrillic scripts.
    return QCoreApplication::translate("Languages", "Inter").split(", ");
}

QString translatedResource(const char *context, const QString &text)
{
    return QCoreApplication::translate(context, qUtf8Printable(text));
}

QString inTurn(const QStringList &sentences)
{
    // Chinese stops bring their own space.
    constexpr QStringView wideStops = u"。！？";
    QString text;
    for (const QString &sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !wideStops.contains(text.back()))
            text += ' ';
        text += sentence;
    }
    return text;
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace nqueens
