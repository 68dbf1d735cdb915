#pragma once

#include "run/search.h"
#include "show/scene.h"
#include "show/slide.h"

namespace nqueens {

// How wide a picture may be, and is unless its user says otherwise. In pixels.
struct PictureWidths
{
    int least = 0;
    int picture = 0;
    int animation = 0;
};

// What exports show in place of a search's board in the C64's theme.
class Skin
{
public:
    virtual ~Skin() = default;

    virtual PictureWidths widths() const = 0;
    // Those that a GIF must keep.
    virtual QList<QRgb> colours() const = 0;
    // Replaces the boards of the slides, which show these steps.
    virtual void dress(std::vector<Slide> &slides, const Scene &scene, Search &search,
                       const std::vector<Step> &steps, const Task &task) const = 0;
};

} // namespace nqueens
