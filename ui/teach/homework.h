#pragma once

#include "shell/appearance.h"

class QMenu;

namespace nqueens {

class Exporter;

// The entries for worksheets and for marking.
void addHomeworkActions(QMenu &menu, const Playback &playback, const Appearance &appearance,
                        Exporter &exporter);

} // namespace nqueens
