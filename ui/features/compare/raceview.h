#pragma once

#include "features/compare/race.h"
#include "features/compare/racepainter.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

#include <QWidget>

class QToolButton;

namespace nqueens {

// The two boards, each under the button that chooses its method, and who is ahead.
class RaceView final : public QWidget
{
    Q_OBJECT

public:
    RaceView(const Race &race, const Appearance &appearance,
             const std::array<QToolButton *, 2> &buttons);

    void setScene(const Scene &scene);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    RaceLayout raceLayout() const { return RaceLayout(rect().adjusted(0, 6, 0, 0)); }
    void arrange();

    const Race &m_race;
    std::array<QToolButton *, 2> m_buttons;
    Scene m_scene;
    std::array<BoardView *, 2> m_boards{};
};

} // namespace nqueens
