#include "core/settings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>

namespace nqueens {
namespace {

// Written so that a later release can tell what it must migrate.
constexpr int settingsFormat = 1;

} // namespace

bool flagOr(const QVariant &value, bool fallback)
{
    const QString text = value.toString();
    return text == "true" || (fallback && text != "false");
}

int numberOr(const QVariant &value, int least, int most, int fallback)
{
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber && number >= least && number <= most ? number : fallback;
}

QString folderOfSettings()
{
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope,
                             QCoreApplication::organizationName(), "nqueens");
    return QFileInfo(settings.fileName()).path();
}

QVariantMap readSettings(const QString &group)
{
    QSettings settings;
    settings.beginGroup(group);
    QVariantMap values;
    for (const QString &key : settings.childKeys())
        values[key] = settings.value(key);
    return values;
}

bool writeSettings(const QString &group, const QVariantMap &values)
{
    QSettings settings;
    settings.setValue("format", settingsFormat);
    settings.beginGroup(group);
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        settings.setValue(entry.key(), entry.value());
    settings.sync();
    return settings.status() == QSettings::NoError;
}

} // namespace nqueens
