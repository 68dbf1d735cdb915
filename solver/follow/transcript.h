#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens::follow {

// A part of a transcript, in bytes.
struct Passage
{
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    static Passage of(std::string_view part, std::string_view whole)
    {
        return {static_cast<std::uint32_t>(part.data() - whole.data()),
                static_cast<std::uint32_t>(part.size())};
    }
};

// What a program printed, with line feeds and without colour codes. Lines count from 1.
class Transcript
{
public:
    static constexpr int mostMegabytes = 100;

    Transcript() : Transcript(std::string()) {}
    explicit Transcript(std::string printed);

    std::string_view text() const { return m_text; }
    int lineCount() const { return m_text.empty() ? 0 : lineAt(m_text.size() - 1); }
    int lineAt(std::size_t offset) const;
    // Without its line feed.
    std::string_view line(int number) const;

private:
    std::size_t startOf(int number) const;

    std::string m_text;
    // The line at each stride of bytes. An entry for each line could be larger than the text.
    std::vector<int> m_lines;
};

} // namespace nqueens::follow
