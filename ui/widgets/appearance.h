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
    const Theme &themeUnderC64() const;
    // The puzzle is as the search sees it.
    Scene scene(const Puzzle &puzzle, Convention convention) const;

signals:
    void changed();

private:
    void applyPalette() const;

    CurrentView &m_view;
};

} // namespace nqueens
