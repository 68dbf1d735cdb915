#include "features/search/searchboard.h"

#include "backtracking/boardpainter.h"
#include "backtracking/methodnarrator.h"
#include "backtracking/squaresleft.h"

namespace nqueens {

SearchBoard::SearchBoard(const Playback &playback, const Appearance &appearance)
    : BoardView(appearance), m_playback(playback)
{
    setAccessibleName(tr("Board"));
    unsetCursor();
    connect(&playback, &Playback::frameChanged, this, &SearchBoard::refresh);
    connect(&playback, &Playback::stepped, this, [this] { explain({}); });
    connect(&playback, &Playback::searchChanged, this, &BoardView::redraw);
    explain({});
}

BoardPicture SearchBoard::picture() const
{
    const Scene scene = m_playback.scene(appearance());
    BoardPicture shown = searchPicture(scene, m_playback.frame());
    if (const std::optional<Square> square = m_explained) {
        const Position &position = m_playback.position();
        shown.sentence = MethodNarrator(scene.puzzle, scene.convention).explain(position, *square);
        shown.over = [=](QPainter &painter, const BoardLayout &layout) {
            paintReason(painter, layout.board, scene, position, *square);
        };
    }
    return shown;
}

void SearchBoard::explain(std::optional<Square> square)
{
    m_explained = square;
    refresh();
}

void SearchBoard::refresh()
{
    const QString said = (m_explained ? picture().sentence : m_playback.sentence()).joined();
    if (said == accessibleDescription()) {
        redrawBoard();
        return;
    }
    // Graphics items are invisible to screen readers.
    setAccessibleDescription(said);
    redraw();
}

void SearchBoard::explainNextStrike()
{
    std::set<Square> struck;
    for (const Strike &strike : m_playback.position().strikes)
        struck.insert(strike.square);
    const auto next = m_explained ? struck.upper_bound(*m_explained) : struck.begin();
    explain(next != struck.end() ? std::optional(*next) : std::nullopt);
}

bool SearchBoard::takesKey(const QKeyEvent &press) const
{
    return press.modifiers().testFlag(Qt::ShiftModifier) && m_playback.position().openRows != 0
           && stepOf(press) != Square{};
}

void SearchBoard::mouseMoveEvent(QMouseEvent *event)
{
    std::optional<Square> square = squareUnder(event->position());
    if (square && !m_playback.position().strikeOn(*square))
        square.reset();
    if (square != m_explained)
        explain(square);
}

void SearchBoard::keyPressEvent(QKeyEvent *event)
{
    if (!takesKey(*event)) {
        event->ignore();
        return;
    }
    moveCursor(m_explained.value_or(Square{m_playback.position().nextRow.value_or(0), 0}));
    if (m_explained)
        BoardView::keyPressEvent(event);
    explain(cursorSquare());
}

} // namespace nqueens
