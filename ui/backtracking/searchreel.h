#pragma once

#include "output/storyboard.h"

namespace nqueens {

// How a stretch of slides is shown.
struct Setup
{
    Scene scene;
    const Theme *pageTheme = nullptr;
    View view;
};

// `last` is the furthest step of this search that the export shows.
std::vector<Slide> shotsOf(Search &search, const std::vector<Step> &steps, const Setup &setup,
                           const Step &last, const Task &task);

// The counters that a C64's screen shows at these steps.
void addC64Facts(std::vector<Slide> &slides, Search &search, const std::vector<Step> &steps,
                 const Task &task);
// The two texts name the size, and then one number or the first and the last.
QString titleOf(const ExportRequest &request, Count slides, const char *ofOne,
                const char *ofSeveral);

} // namespace nqueens
