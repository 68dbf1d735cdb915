#pragma once

#include "board/square.h"
#include "output/skin.h"
#include "show/scene.h"

namespace nqueens {

// How a stretch of slides is shown.
struct SlideLook
{
    Scene scene;
    const Theme *pageTheme = scene.theme; // It differs where only the board is a C64's.
    View view = {};
    bool arePanesChosen = true; // for this export, and not taken over from a note
    Speed speed = {};
    bool isFilm = false; // It plays by itself, so what is too quick to read gives way.
    const Skin *skin = nullptr;
};

// What a page plays, as slides and without any widget. A lesson's export is made of these.
class Reel
{
public:
    virtual ~Reel() = default;

    // Works ahead to a place. Returns it, or the last place if it lies past the end.
    virtual Count reach(Count place, const Task &task) = 0;
    // For places that have been reached.
    virtual std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                                      const Task &task) = 0;
};

} // namespace nqueens
