#pragma once

#include "core/failure.h"

#include <QIODevice>

#include <string>

namespace nqueens {

// Collects text into large writes.
class Chunks
{
public:
    Chunks(QIODevice &output, std::string opening) : m_output(output), m_text(std::move(opening)) {}

    std::string &text()
    {
        if (m_text.size() >= chunkBytes)
            flush();
        return m_text;
    }

    void flush()
    {
        if (m_output.write(m_text.data(), static_cast<qint64>(m_text.size())) < 0)
            throw Failure(m_output.errorString(), Failure::Kind::CannotWrite);
        m_text.clear();
    }

private:
    static constexpr std::size_t chunkBytes = 1 << 16;

    QIODevice &m_output;
    std::string m_text;
};

} // namespace nqueens
