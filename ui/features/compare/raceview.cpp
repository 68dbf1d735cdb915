#include "features/compare/raceview.h"

#include "backtracking/methodnarrator.h"
#include "core/language.h"

#include <QToolButton>
#include <QToolTip>

namespace nqueens {
namespace {

class SideBoard final : public BoardView
{
public:
    SideBoard(const Race &race, int side, const Scene &scene, const Appearance &appearance)
        : BoardView(appearance), m_race(race), m_side(side), m_scene(scene)
    {
        setFocusPolicy(Qt::NoFocus);
        unsetCursor();
        connect(&race, &Race::frameChanged, this, &BoardView::redraw);
    }

protected:
    BoardPicture picture() const override
    {
        return pictureOfSide(m_scene, m_race.standing(), m_side);
    }

    QString tipAt(Square square) const override
    {
        const Position &position = m_race.standing().sides[m_side].position();
        return (position.strikeOn(square)
                    ? MethodNarrator(m_scene.puzzle, m_scene.convention).explain(position, square)
                    : picture().sentence)
            .joined();
    }

private:
    const Race &m_race;
    int m_side;
    const Scene &m_scene;
};

} // namespace

RaceView::RaceView(const Race &race, const Appearance &appearance,
                   const std::array<QToolButton *, 2> &buttons)
    : m_race(race), m_buttons(buttons), m_scene{Puzzle(1)}
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Two boards"));
    setMinimumSize(330, 180);
    for (QToolButton *button : buttons)
        button->setParent(this);
    for (int side = 0; side < 2; ++side) {
        m_boards[side] = new SideBoard(race, side, m_scene, appearance);
        m_boards[side]->setParent(this);
    }
    connect(&race, &Race::moved, this, [this] {
        QToolTip::hideText();
        const Standing &standing = m_race.standing();
        QStringList sentences(standing.verdict(m_scene.convention).joined());
        for (const Standing::Side &side : standing.sides)
            sentences << tr("%1: %2").arg(side.name(), side.progress());
        setAccessibleDescription(inTurn(sentences));
        update();
    });
}

void RaceView::setScene(const Scene &scene)
{
    m_scene = scene;
    arrange();
    update();
}

void RaceView::arrange()
{
    const RaceLayout places = raceLayout();
    for (std::size_t at = 0; at < m_buttons.size(); ++at) {
        const QRectF &room = places.names[at];
        m_buttons[at]->setFont(sizedFont(room.height() * 0.5, QFont::DemiBold));
        QRectF box(0, 0, std::min(room.width() - 8, m_buttons[at]->sizeHint().width() + 8.0),
                   room.height());
        box.moveCenter(room.center());
        m_buttons[at]->setGeometry(box.toRect());
        m_boards[at]->setGeometry(places.boards[at].toRect());
        m_boards[at]->redraw();
    }
}

void RaceView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintRaceWords(painter, raceLayout(), m_scene, m_race.standing(), false);
}

void RaceView::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace nqueens
