#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace nqueens {

// A problem for the user to read about: one line that names the cause and what is allowed.
class Failure final : public std::exception
{
public:
    enum class Kind : std::uint8_t { BadInput, CannotWrite, ClosedPipe };

    explicit Failure(QString message, Kind kind = Kind::BadInput)
        : m_message(std::move(message)), m_kind(kind)
    {}

    const QString &message() const { return m_message; }
    Kind kind() const { return m_kind; }
    const char *what() const noexcept override { return "nqueens::Failure"; }

private:
    QString m_message;
    Kind m_kind;
};

} // namespace nqueens
