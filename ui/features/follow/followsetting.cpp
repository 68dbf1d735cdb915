#include "features/follow/followsetting.h"

namespace nqueens {

Storage<KeptOutput> setting::keptOutput()
{
    const auto read = [](const QVariant &stored) -> std::optional<KeptOutput> {
        const QVariantMap map = stored.toMap();
        const int size = map["size"].toInt();
        if (stored.typeId() != QMetaType::QVariantMap || size < 0 || size > maxSize)
            return std::nullopt;
        return KeptOutput{
            map["output"].toString(), map["name"].toString(), size,
            map["cut"].toBool(),      map["code"].toString(), map["faultyLine"].toInt()};
    };
    const auto write = [](const KeptOutput &kept) {
        QVariantMap map;
        if (!kept.output.isEmpty())
            map = {{"output", kept.output},
                   {"name", kept.name},
                   {"size", kept.size},
                   {"cut", kept.isCut}};
        if (!kept.code.isEmpty())
            map.insert({{"code", kept.code}, {"faultyLine", kept.faultyLine}});
        return QVariant(map);
    };
    return {read, write};
}

Storage<FollowRequest> setting::requestToFollow()
{
    const auto read = [](const QVariant &stored) {
        const QVariantList parts = stored.toList();
        const QVariant step = parts.value(2);
        return FollowRequest{parts.value(0).toString(), parts.value(1).toInt(),
                             step.isValid() ? std::optional<Count>(step.toULongLong())
                                            : std::nullopt,
                             parts.value(3).toBool()};
    };
    const auto write = [](const FollowRequest &request) {
        return QVariant(QVariantList{
            request.path, request.size,
            request.step ? QVariant(qulonglong{*request.step}) : QVariant(), request.plays});
    };
    return {read, write};
}

} // namespace nqueens
