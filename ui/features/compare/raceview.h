#pragma once

#include "features/compare/race.h"
#include "features/compare/racepainter.h"
#include "widgets/appearance.h"

#include <QWidget>

class QToolButton;

namespace nqueens {

// The two boards, each under the button that chooses its method, and who is ahead.
class RaceView final : public QWidget
{
    Q_OBJECT

public:
    RaceView(const Race &race, const std::array<QToolButton *, 2> &buttons);

    void setScene(const Scene &scene);
    void setPresenting(bool isPresenting);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    RaceLayout raceLayout() const
    {
        return {rect().adjusted(0, 6, 0, 0), m_scene, m_race.standing()};
    }
    void placeButtons();
    QString reasonAt(QPoint point) const;

    const Race &m_race;
    std::array<QToolButton *, 2> m_buttons;
    Scene m_scene;
    bool m_isPresenting = false;
};

} // namespace nqueens
