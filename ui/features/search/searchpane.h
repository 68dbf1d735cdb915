#pragma once

#include "backtracking/playback.h"
#include "widgets/appearance.h"
#include "widgets/pane.h"

namespace nqueens {

// A pane that follows the search.
class SearchPane : public Pane
{
protected:
    SearchPane(const QString &id, const QString &title, Playback &playback,
               const Appearance &appearance)
        : Pane(id, title, playback, appearance), m_playback(playback)
    {}

    Playback &playback() const { return m_playback; }

private:
    Playback &m_playback;
};

} // namespace nqueens
