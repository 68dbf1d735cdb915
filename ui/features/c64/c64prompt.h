#pragma once

#include "c64/printout.h"

#include <QString>

namespace nqueens {

// The title screen of the C64 program, where the size is typed in.
class C64Prompt
{
public:
    C64Prompt();

    // The cursor follows the last of them.
    c64::Lines lines() const;

    void type(const QString &text);
    void erase();
    // The size entered. Anything else gets the machine's message and the prompt again.
    std::optional<int> enter();

private:
    c64::Lines m_printed;
    QString m_typed;
};

} // namespace nqueens
