#pragma once

#include <QVariant>

#include <functional>
#include <optional>

namespace nqueens {

// What a view knows of a setting, whatever its type. Each one lists itself as it is made.
class AnySetting
{
public:
    enum class Kept : std::uint8_t { Everywhere, InSettings, InLessons, Nowhere };

    AnySetting(const AnySetting &) = delete;
    AnySetting &operator=(const AnySetting &) = delete;

    // As it is stored, or nothing for a value that is not well formed.
    virtual std::optional<QVariant> tidied(const QVariant &stored) const = 0;
    virtual QVariant storedDefault() const = 0;

    static const QList<const AnySetting *> &all() { return list(); }

    const char *const key;
    const Kept kept;

protected:
    AnySetting(const char *name, Kept where) : key(name), kept(where) { list() << this; }
    ~AnySetting() = default;

private:
    static QList<const AnySetting *> &list()
    {
        static QList<const AnySetting *> settings;
        return settings;
    }
};

// How values of one type are stored, in the settings and in lessons alike.
template <typename Value>
struct Storage
{
    std::function<std::optional<Value>(const QVariant &)> read;
    std::function<QVariant(const Value &)> write = [](const Value &value) {
        return QVariant::fromValue(value);
    };
};

template <typename Value>
class Setting final : public AnySetting
{
public:
    Setting(const char *name, Storage<Value> how, Value usual, Kept where = Kept::Everywhere)
        : AnySetting(name, where), storage(std::move(how)), fallback(std::move(usual))
    {}

    std::optional<QVariant> tidied(const QVariant &stored) const override
    {
        const std::optional<Value> value = storage.read(stored);
        return value ? std::optional(storage.write(*value)) : std::nullopt;
    }
    QVariant storedDefault() const override { return storage.write(fallback); }

    const Storage<Value> storage;
    const Value fallback;
};

// An enumeration, by these names for its values in their order.
template <typename Choice>
Storage<Choice> storedByName(const QStringList &names)
{
    return {[names](const QVariant &stored) {
                const qsizetype at = names.indexOf(stored.toString());
                return at >= 0 ? std::optional(static_cast<Choice>(at)) : std::nullopt;
            },
            [names](Choice choice) { return names[static_cast<qsizetype>(choice)]; }};
}

} // namespace nqueens
