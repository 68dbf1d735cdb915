#pragma once

#include "core/setting.h"
#include "local/setup.h"
#include "show/view.h"

namespace nqueens::setting {

// Without its puzzle, which is the lesson's. docs/repair.md lists the keys.
Storage<local::Setup> repairSetup();

// The id of the page that shows it.
inline constexpr const char *repairPage = "repair";
inline const Setting<local::Setup> repair("repair", repairSetup(), {}, InLessons);
// The numbers that would give the next move away are hidden.
inline const Setting<bool> myMove("myMove", flag(), false, InLessons);
// The histogram of many runs is shown.
inline const Setting<bool> runs("runs", flag(), false, InLessons);
inline const Setting<bool> largeChart("largeChart", flag(), false, InSettings);

} // namespace nqueens::setting
