#include "features/repair/repairsetting.h"

#include "local/recording.h"
#include "widgets/prompts.h"

namespace nqueens::setting {
namespace {

constexpr int largest = std::numeric_limits<int>::max();

// Remembers whether anything that it was given was not well formed.
struct Reader
{
    bool isSound = true;

    int number(const QVariant &stored, int least, int most)
    {
        bool isNumber = false;
        const double value = stored.toDouble(&isNumber);
        if (isNumber && value >= least && value <= most && value == static_cast<int>(value))
            return static_cast<int>(value);
        isSound = false;
        return least;
    }

    template <typename Choice, std::size_t count>
    Choice choice(const QVariant &stored, const std::array<std::string_view, count> &keys)
    {
        const auto found = std::ranges::find(keys, stored.toString().toStdString());
        isSound = isSound && found != keys.end();
        return static_cast<Choice>(found == keys.end() ? 0 : found - keys.begin());
    }
};

std::optional<local::Setup> read(const QVariant &stored)
{
    const QVariantMap map = stored.toMap();
    const QVariantList queens = map["queens"].toList();
    Reader reader{stored.typeId() == QMetaType::QVariantMap
                  && queens.size() <= local::largestOwnStart};
    local::Setup setup;
    setup.size = reader.number(map.value("size", queens.isEmpty() ? setup.size : queens.size()), 1,
                               local::largestSize(local::RepairMethod::Conflicts));
    if (map.contains("method"))
        setup.method = reader.choice<local::RepairMethod>(map["method"], local::methodKeys);
    if (map.contains("start"))
        setup.start = reader.choice<local::Start>(map["start"], local::startKeys);
    setup.seed = reader.number(map.value("seed", 1), 0, largest);
    setup.sideways = reader.number(map.value("sideways", 0), 0, largest);
    setup.restarts = reader.number(map.value("restarts", 0), 0, largest);
    setup.firstTemperature = map.value("firstTemperature", setup.firstTemperature).toDouble();
    setup.lastTemperature = map.value("lastTemperature", setup.lastTemperature).toDouble();
    for (const QVariant &column : queens)
        setup.ownStart.push_back(reader.number(column, 1, setup.size) - 1);
    for (const QVariant &entry : map["moves"].toList()) {
        const QVariantList move = entry.toList();
        setup.ownMoves[reader.number(move.value(0), 1, local::Recording::mostSteps)] = {
            reader.number(move.value(1), 1, setup.size) - 1,
            reader.number(move.value(2), 1, setup.size) - 1};
    }
    const bool isWhole = queens.isEmpty() || queens.size() == setup.size;
    return reader.isSound && isWhole && setup.cools() ? std::optional(setup) : std::nullopt;
}

QVariant write(const local::Setup &setup)
{
    QVariantMap map{
        {"size", setup.size},
        {"method", QString::fromUtf8(local::methodKeys[static_cast<int>(setup.method)])},
        {"seed", static_cast<qlonglong>(setup.seed)},
        {"sideways", setup.sideways},
        {"restarts", setup.restarts}};
    map["firstTemperature"] = setup.firstTemperature;
    map["lastTemperature"] = setup.lastTemperature;
    if (setup.start)
        map["start"] = QString::fromUtf8(local::startKeys[static_cast<int>(*setup.start)]);
    QVariantList queens;
    for (const int column : setup.ownStart)
        queens << column + 1;
    if (!queens.isEmpty())
        map["queens"] = queens;
    QVariantList moves;
    for (const auto &[step, to] : setup.ownMoves)
        moves << QVariant(QVariantList{static_cast<qlonglong>(step), to.row + 1, to.column + 1});
    if (!moves.isEmpty())
        map["moves"] = moves;
    return map;
}

} // namespace

Storage<local::Setup> repairSetup()
{
    return {read, write};
}

} // namespace nqueens::setting
