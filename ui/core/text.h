#pragma once

#include <QCoreApplication>

namespace nqueens {

// Translates the strings of functions that belong to no class with a tr() of its own.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace nqueens
