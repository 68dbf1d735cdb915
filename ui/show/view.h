#pragma once

#include "board/convention.h"
#include "core/setting.h"
#include "search/step.h"
#include "show/speed.h"

namespace nqueens {

enum class C64Display : std::uint8_t { Graphics, Text };

// Every choice of how a search is shown. docs/commands.md lists the keys, which never change.
namespace setting {

using enum AnySetting::Kept;

Storage<bool> flag();
Storage<Count> count();
Storage<Speed> speedKey();
Storage<QStringList> names();
Storage<QString> name(bool (*exists)(const QString &) = nullptr);
bool isTheme(const QString &id);

inline const Setting<Speed> speed("speed", speedKey(), Speed::guided());
inline const Setting<bool> skipRejects("skipRejects", flag(), false);
inline const Setting<bool> pauseAtSolutions("pauseAtSolutions", flag(), false);
inline const Setting<bool> animate("animate", flag(), true);
// A lesson fixes the order for all its notes, outside its view.
inline const Setting<Fill> fill("by", storedByName<Fill>({"rows", "columns"}), Fill::Rows,
                                InSettings);
inline const Setting<Numbering> numbering("numbering", storedByName<Numbering>({"1", "0", "chess"}),
                                          Numbering::FromOne);

inline const Setting<QString> theme("theme", name(isTheme), "system");
// The mode lies over the theme, which is back when the mode ends.
inline const Setting<bool> c64("c64", flag(), false);
inline const Setting<C64Display>
    c64Display("c64Display", storedByName<C64Display>({"graphics", "text"}), C64Display::Graphics);
inline const Setting<bool> crt("crt", flag(), false);
inline const Setting<bool> attacked("attacked", flag(), true);

inline const Setting<QStringList> panes("panes", names(), {});

inline const QString searchPage = "search";
inline const Setting<QString> page("page", name(), searchPage, InLessons);
// The page in view is one where somebody works at the board, and a note would be in the way.
inline const Setting<bool> isAtWork("atWork", flag(), false, Nowhere);

} // namespace setting

// Values for some of the settings, or all. It keeps the keys that this version does not know.
class View
{
public:
    View() = default;
    explicit View(QVariantMap stored) : m_stored(std::move(stored)) {}
    static View defaults();

    const QVariantMap &stored() const { return m_stored; }

    // Nothing for a value that is missing or not well formed.
    template <typename Value>
    std::optional<Value> find(const Setting<Value> &wanted) const
    {
        const auto found = m_stored.find(wanted.key);
        return found != m_stored.end() ? wanted.storage.read(*found) : std::nullopt;
    }
    template <typename Value>
    Value operator[](const Setting<Value> &wanted) const
    {
        return find(wanted).value_or(wanted.fallback);
    }
    template <typename Value>
    View &set(const Setting<Value> &changed, const std::type_identity_t<Value> &value)
    {
        m_stored[changed.key] = changed.storage.write(value);
        return *this;
    }
    // The other's value, if it has one that is well formed.
    View &take(const AnySetting &wanted, const View &other);
    View &remove(const AnySetting &unwanted);

    // With the other's well-formed values in place of its own.
    View overlaid(const View &other) const;
    // Only what is kept there, or everywhere.
    View keptIn(AnySetting::Kept place) const;

    bool operator==(const View &) const = default;

private:
    QVariantMap m_stored;
};

} // namespace nqueens
