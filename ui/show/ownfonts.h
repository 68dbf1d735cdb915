#pragma once

namespace nqueens {

// Where the system has none of our fonts, they come in a folder beside the program. Call this once
// there is a QGuiApplication.
void loadOwnFonts();

} // namespace nqueens
