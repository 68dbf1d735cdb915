#include "core/mishaps.h"

#include "core/failure.h"

namespace nqueens {

Mishaps &Mishaps::all()
{
    static Mishaps mishaps;
    return mishaps;
}

QString Mishaps::describe(const std::exception &error)
{
    if (const auto *failure = dynamic_cast<const Failure *>(&error))
        return failure->message();
    if (dynamic_cast<const std::bad_alloc *>(&error) != nullptr)
        return tr("There is not enough memory.");
    return tr("The system could not carry on: %1.").arg(QString::fromLocal8Bit(error.what()));
}

} // namespace nqueens
