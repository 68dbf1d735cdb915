#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::c64 {

// The bytes of a .prg file, as if the listing had been typed into the machine and saved.
// Nothing unless its lines have rising numbers, and only capitals and signs that the machine has.
std::optional<std::string> tokenise(std::string_view listing);

} // namespace nqueens::c64
