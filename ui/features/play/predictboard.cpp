#include "features/play/predictboard.h"

#include "backtracking/boardpainter.h"
#include "show/boardcanvas.h"

namespace nqueens {
namespace {

using Outcome = Prediction::Outcome;

// Under the queens.
void paintGround(BoardCanvas &canvas, const Scene &scene, const Prediction::Mark &mark)
{
    const Theme &theme = *scene.theme;
    const bool isWrong = mark.outcome == Outcome::Wrong;
    if (mark.square) {
        canvas.frameSquare(*mark.square, isWrong ? theme.boardAttack : theme.boardSolution,
                           isWrong ? theme.boardAttackSoft : theme.boardSolutionSoft);
        return;
    }
    for (int column = 0; column < scene.puzzle.size() && !isWrong; ++column) {
        if (!scene.puzzle.isBlocked({mark.row, column}))
            canvas.drawCross({mark.row, column});
    }
}

void paintQuestion(QPainter &painter, const QRectF &board, const Scene &scene,
                   const Prediction &prediction)
{
    const Position &position = prediction.position();
    BoardCanvas canvas(painter, board, scene);

    for (const Prediction::Mark &mark : prediction.marks()) {
        if (!mark.square || !scene.puzzle.isBlocked(*mark.square))
            paintGround(canvas, scene, mark);
    }
    if (!prediction.leavesRowOpen())
        canvas.frameRow(prediction.row(), scene.theme->boardAccent);
    if (const auto attack = prediction.attack())
        canvas.drawConflicts({{attack->second, attack->first}});
    if (position.event == Event::Remove)
        canvas.drawGhost(*position.square, scene.theme->mark);
}

} // namespace

BoardPicture PredictBoard::picture() const
{
    Scene scene = m_playback.scene(appearance());
    Position position = m_prediction.position();
    BoardPicture shown{scene};
    if (m_prediction.isOver()) {
        // Dots and strikes would answer the next round's first question.
        scene.showsAttacked = false;
        position.strikes.clear();
        position.emptyRow.reset();
        position.openRows = 0;
        shown = searchPicture(scene, Frame::still(position));
        shown.hasRowCounts = false;
    } else {
        shown.under = [this, scene](QPainter &painter, const BoardLayout &layout) {
            paintCoordinates(painter, layout, scene,
                             m_prediction.leavesRowOpen() ? std::nullopt
                                                          : std::optional(m_prediction.row()));
            paintQuestion(painter, layout.board, scene, m_prediction);
        };
        for (const Square queen : position.attackers)
            shown.queens.push_back({queen});
        if (const auto attack = m_prediction.attack())
            shown.ring(std::vector{attack->second});
    }
    shown.over = [this, scene](QPainter &painter, const BoardLayout &layout) {
        BoardCanvas canvas(painter, layout.board, scene);
        for (const auto &[square, row, outcome] : m_prediction.marks()) {
            if (outcome != Outcome::Revealed && square)
                canvas.drawVerdict(*square, outcome == Outcome::Right);
            else if (outcome != Outcome::Revealed)
                canvas.drawRowVerdict(row, outcome == Outcome::Right);
        }
    };
    shown.sentence = m_prediction.sentence();
    shown.sentence.isGoodNews = position.event == Event::Solution;
    return shown;
}

void paintOutcomes(QPainter &painter, const QRectF &area, const Theme &theme,
                   const Prediction &prediction)
{
    const std::vector<Outcome> &done = prediction.outcomes();
    // A round without a set length shows its latest questions.
    const int count = prediction.length() != Prediction::untilSolution ? prediction.length()
                                                                       : Prediction::usualLength;
    const int asked = static_cast<int>(done.size()) + (prediction.isOver() ? 0 : 1);
    const int first = std::max(0, asked - count);
    const double pitch = std::min(area.width() / count, area.height());
    const double radius = 0.42 * pitch;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(radius * 1.3, QFont::Bold));
    for (int at = first; at < first + count; ++at) {
        const QRectF disc(area.left() + (at - first) * pitch + 1, area.center().y() - radius,
                          2 * radius, 2 * radius);
        if (at >= std::ssize(done)) {
            painter.setPen(at < asked ? QPen(theme.accent, radius / 4)
                                      : QPen(theme.border, radius / 7));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(disc);
            continue;
        }
        const auto [fill, sign] = done[at] == Outcome::Right   ? std::pair(theme.solution, u'✓')
                                  : done[at] == Outcome::Wrong ? std::pair(theme.attack, u'×')
                                                               : std::pair(theme.mutedText, u'–');
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawEllipse(disc);
        painter.setPen(theme.surface);
        painter.drawText(disc, Qt::AlignCenter, QChar(sign));
    }
}

} // namespace nqueens
