#pragma once

#include "features/c64/c64facts.h"
#include "features/lessons/lessonplayer.h"
#include "features/repair/repairplayer.h"
#include "widgets/appearance.h"

namespace nqueens {

// All that a window shows. It is made before the window and outlives it, so no widget can be left
// with a reference to a part that has gone.
struct Stage
{
    Stage()
    {
        view.watch({&setting::c64}, &c64, [this] { c64.setEnabled(view[setting::c64]); });
    }

    Playback playback;
    CurrentView view{playback};
    Appearance appearance{view};
    C64Tracker c64{playback};
    Transports transports{playback, view};
    LessonPlayer lesson{playback, view, transports};
};

} // namespace nqueens
