#include "features/compare/comparisondocument.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/compare/racepainter.h"
#include "features/compare/scorepainter.h"
#include "show/prose.h"

namespace nqueens {
namespace {

constexpr double comparisonWidth = 842;
constexpr double comparisonMargin = 28;
constexpr double raceTitleHeight = 28;
constexpr double raceHeight = 370;
constexpr double scoresHeight = 141;

} // namespace

QString tableText(const Scores &scores)
{
    QString text;
    for (const QStringList &line : scores.table())
        text += line.join('\t') + '\n';
    return text;
}

Document::Traits ComparisonDocument::traits() const
{
    return {.isOverview = true};
}

QList<Format> ComparisonDocument::formats(const ExportRequest &) const
{
    return Format::forStills();
}

void ComparisonDocument::check(const ExportRequest &request) const
{
    if (request.format.plays())
        throw Failure(Text::tr("A comparison can be written as PNG, SVG or PDF."));
}

QString ComparisonDocument::fileName(const ExportRequest &request, bool) const
{
    return Text::tr("%1-queens-comparison").arg(request.search->puzzle().size());
}

QString ComparisonDocument::describe(const ExportRequest &) const
{
    return plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {page|pages}"), 1);
}

QString ComparisonDocument::text(const ExportRequest &request, const Task &task) const
{
    return tableText(Scores::measure(request.scene.puzzle, m_content.scores, task));
}

Pages ComparisonDocument::layOut(const ExportRequest &request, const Task &task) const
{
    Standing standing = m_content.standing;
    for (Standing::Side &side : standing.sides)
        side.frame = Frame::still(side.position());
    const Rivals rivals{standing.sides[0].position().method, standing.sides[1].position().method};
    const bool hasScores = m_content.hasScores;
    const Scores scores =
        hasScores ? Scores::measure(request.scene.puzzle, m_content.scores, task) : Scores();
    const Growth growth = hasScores ? Growth::measure(rivals, m_content.charted, task) : Growth();
    const QString title =
        Text::tr("Two methods on a board of size %1").arg(request.scene.puzzle.size());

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
            paintRace(painter, race, scene, standing);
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
