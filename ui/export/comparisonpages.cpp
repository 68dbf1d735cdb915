#include "export/comparisonpages.h"

#include "paint/racepainter.h"
#include "paint/scorepainter.h"

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(ComparisonPages)
};

constexpr double comparisonWidth = 842;
constexpr double comparisonMargin = 28;
constexpr double raceTitleHeight = 28;
constexpr double raceHeight = 370;
constexpr double scoresHeight = 141;

} // namespace

Scores completeScores(const ExportRequest &request, const Task &task)
{
    Scores scores = std::get<ComparisonSubject>(request.subject).scores;
    while (!scores.isComplete())
        scores = scores.withNext(request.scene.puzzle, task);
    return scores;
}

QString tableText(const Scores &scores)
{
    QString text;
    for (const QStringList &line : scores.table())
        text += line.join('\t') + '\n';
    return text;
}

PaneFigure raceFigure(const Scene &scene, const Standing &standing)
{
    return {Words::tr("Two methods on a board of size %1").arg(scene.puzzle.size()), 2,
            [scene, standing](QPainter &painter, const QRectF &area) {
                paintRace(painter, RaceLayout(area, scene, standing), scene, standing, true);
            }};
}

Pages layOutComparison(const ExportRequest &request, const Task &task)
{
    const auto &subject = std::get<ComparisonSubject>(request.subject);
    Standing standing = subject.standing;
    for (Standing::Side &side : standing.sides)
        side.frame = Frame::still(side.position());
    const Rivals rivals{standing.sides[0].position().method, standing.sides[1].position().method};
    const bool hasScores = subject.hasScores;
    const Scores scores = hasScores ? completeScores(request, task) : Scores();
    const Growth growth = hasScores ? Growth::measure(rivals, subject.charted, task) : Growth();
    const QString title =
        Words::tr("Two methods on a board of size %1").arg(request.scene.puzzle.size());

    return {
        title,
        QSizeF(comparisonWidth, 2 * comparisonMargin + raceTitleHeight + raceHeight + scoresHeight),
        request.scene.theme->surface, 1, [=, scene = request.scene](QPainter &painter, int) {
            const Theme &theme = *scene.theme;
            const QRectF head(comparisonMargin, comparisonMargin,
                              comparisonWidth - 2 * comparisonMargin, raceTitleHeight);
            const QRectF race(head.bottomLeft(),
                              QSizeF(head.width(), raceHeight + (hasScores ? 0 : scoresHeight)));
            painter.setPen(theme.mutedText);
            drawFittedText(painter, head, title, sizedFont(15), Qt::AlignHCenter | Qt::AlignTop);
            paintRace(painter, RaceLayout(race, scene, standing), scene, standing, true);
            if (!hasScores)
                return;
            const QRectF foot(race.bottomLeft(), QSizeF(race.width(), scoresHeight));
            paintScores(painter, foot.adjusted(0, 0, -0.46 * foot.width(), 0), theme, scores,
                        rivals);
            paintGrowth(painter, foot.adjusted(0.57 * foot.width(), 0, 0, 0), theme, growth,
                        scene.puzzle.size());
        }};
}

} // namespace nqueens
