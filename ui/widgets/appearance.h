#pragma once

#include "show/currentview.h"
#include "show/scene.h"

namespace nqueens {

// How things are drawn, for every widget alike. It also dresses the application to match.
class Appearance final : public QObject
{
    Q_OBJECT

public:
    explicit Appearance(CurrentView &view);

    CurrentView &view() const { return m_view; }
    const Theme &theme() const;
    Scene scene(const Playback &playback) const;

signals:
    void changed();

private:
    void applyPalette() const;

    CurrentView &m_view;
};

} // namespace nqueens
