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
    // It starts slowly, and hurries what has been seen.
    static Speed guided();
    static Speed top();
    static Speed realC64();

    // "guided", "max", "c64" or steps a second, as on the command line and in files.
    static std::optional<Speed> fromKey(const QString &key);
    QString key() const;
    QString label() const;

    // Infinite at top speed, and an average for the guided pace and a real C64.
    double stepsPerSecond() const { return m_stepsPerSecond; }
    // The same at one place of something that is about so long.
    double rateAt(double place, double length) const;
    bool isGuided() const { return m_kind == Kind::Guided; }
    bool isRealC64() const { return m_kind == Kind::RealC64; }

    // The places of the speed slider, most of them slow enough for the eye.
    static int notchCount();
    static Speed atNotch(int notch);
    int notch() const;

    bool operator==(const Speed &) const = default;

private:
    enum class Kind : std::uint8_t { Fixed, Guided, RealC64 };

    double m_stepsPerSecond = 4;
    Kind m_kind = Kind::Fixed;
};

} // namespace nqueens
