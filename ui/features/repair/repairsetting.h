#pragma once

#include "core/setting.h"
#include "local/setup.h"

namespace nqueens::setting {

// Without its puzzle, which is the lesson's. docs/repair.md lists the keys.
Storage<local::Setup> repairSetup();

// The id of the page that shows it.
inline constexpr const char *repairPage = "repair";
inline const Setting<local::Setup> repair("repair", repairSetup(), {}, AnySetting::Kept::InLessons);

} // namespace nqueens::setting
