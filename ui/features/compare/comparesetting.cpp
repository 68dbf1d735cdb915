#include "features/compare/comparesetting.h"

#include "backtracking/methodsetting.h"

#include <QVariantList>

namespace nqueens {

Storage<Rivals> setting::twoMethods()
{
    return {[](const QVariant &stored) -> std::optional<Rivals> {
                const QVariantList both = stored.toList();
                const std::optional<Method> left = readMethod(both.value(0));
                const std::optional<Method> right = readMethod(both.value(1));
                if (both.size() != 2 || !left || !right)
                    return std::nullopt;
                return Rivals{*left, *right};
            },
            [](const Rivals &both) {
                QVariantList stored;
                for (const Method &method : both) {
                    const std::optional<int> named = namedIndexOf(method);
                    stored << (named ? QVariant(QString::fromUtf8(namedMethods[*named].key))
                                     : storedMethod(method));
                }
                return stored;
            }};
}

} // namespace nqueens
