#include "show/view.h"

#include <QFile>

namespace nqueens {
namespace setting {

Storage<bool> flag()
{
    return {[](const QVariant &stored) {
        const QString text = stored.toString();
        return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
    }};
}

Storage<Count> count()
{
    return {[](const QVariant &stored) {
                return static_cast<Count>(std::max(0LL, stored.toLongLong()));
            },
            [](const Count &value) { return QVariant(static_cast<qlonglong>(value)); }};
}

Storage<Speed> speedKey()
{
    return {[](const QVariant &stored) { return Speed::fromKey(stored.toString()); }, &Speed::key};
}

Storage<QStringList> names()
{
    return {[](const QVariant &stored) { return stored.toStringList(); }};
}

Storage<QString> name(bool (*exists)(const QString &))
{
    return {[exists](const QVariant &stored) {
        const QString id = stored.toString();
        return exists == nullptr || exists(id) ? std::optional(id) : std::nullopt;
    }};
}

bool isTheme(const QString &id)
{
    return id == "system" || (id != "print" && QFile::exists(":/themes/" + id + ".json"));
}

} // namespace setting

View View::defaults()
{
    View view;
    for (const AnySetting *each : AnySetting::all())
        view.m_stored[each->key] = each->storedDefault();
    return view;
}

View &View::take(const AnySetting &wanted, const View &other)
{
    const auto found = other.m_stored.find(wanted.key);
    if (const auto value = found != other.m_stored.end() ? wanted.tidied(*found) : std::nullopt)
        m_stored[wanted.key] = *value;
    return *this;
}

View &View::remove(const AnySetting &unwanted)
{
    m_stored.remove(unwanted.key);
    return *this;
}

View View::overlaid(const View &other) const
{
    View given = other;
    // Files and --theme may name the C64 mode as a theme, and any other theme then ends it.
    if (const QString theme = other[setting::theme]; theme != setting::theme.fallback) {
        given.set(setting::c64, other.find(setting::c64).value_or(theme == "c64"));
        if (theme == "c64")
            given.remove(setting::theme);
    }
    View both = *this;
    for (const AnySetting *each : AnySetting::all())
        both.take(*each, given);
    return both;
}

View View::keptIn(AnySetting::Kept place) const
{
    View kept = *this;
    for (const AnySetting *each : AnySetting::all()) {
        if (each->kept != place && each->kept != setting::Everywhere)
            kept.remove(*each);
    }
    return kept;
}

} // namespace nqueens
