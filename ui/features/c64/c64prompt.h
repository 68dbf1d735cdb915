#pragma once

#include "c64/printout.h"
#include <QStringList>

namespace nqueens {

// Where the keys go to the machine: at READY., or when its program asks for a size.
class C64Prompt
{
public:
    // What the search is to do, once a line has been entered.
    struct Order
    {
        enum class Kind : std::uint8_t { None, Run, Continue, Forget };

        Kind kind = Kind::None;
        int size = 0; // of a run
    };

    static C64Prompt forSize();
    // Under these lines, which end with READY.
    static C64Prompt ready(const QStringList &printed, bool canContinue);

    // The cursor follows the last of them.
    c64::Lines lines() const;
    bool isLineEmpty() const { return m_typed.isEmpty() && m_waiting.empty() && !m_asksForSize; }

    void type(const QString &text);
    void erase();
    Order enter();

private:
    void print(const c64::Lines &lines);
    void printWaiting();
    Order takeCommand(const QString &command);

    c64::Lines m_printed;
    c64::Lines m_waiting; // the rest of a listing, which any key brings up
    QString m_typed;
    bool m_asksForSize = false;
    bool m_canContinue = false;
};

constexpr int c64BootMs = 2600;

// The start-up screen at a moment of it, with LOAD and RUN typing themselves.
c64::Lines c64BootLines(qint64 milliseconds);

} // namespace nqueens
