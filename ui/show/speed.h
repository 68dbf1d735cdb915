#pragma once

#include <QCoreApplication>

#include <optional>

namespace nqueens {

class Speed
{
    Q_DECLARE_TR_FUNCTIONS(Speed)

public:
    static constexpr double slowest = 0.5;

    constexpr Speed() = default;
    static Speed of(double stepsPerSecond);
    static Speed top();
    static Speed realC64();

    // "max", "c64" or steps a second, as on the command line and in files.
    static std::optional<Speed> fromKey(const QString &key);
    QString key() const;
    QString label() const;

    // Infinite at top speed, and the machine's average for a real C64.
    double stepsPerSecond() const { return m_stepsPerSecond; }
    bool isRealC64() const { return m_isRealC64; }

    // The places of the speed slider, each about twice as fast as the last.
    static int notchCount();
    static Speed atNotch(int notch);
    int notch() const;

    bool operator==(const Speed &) const = default;

private:
    double m_stepsPerSecond = 4;
    bool m_isRealC64 = false;
};

} // namespace nqueens
