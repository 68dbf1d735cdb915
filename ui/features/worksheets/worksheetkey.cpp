#include "features/worksheets/worksheetkey.h"

#include "backtracking/methodnarrator.h"
#include "backtracking/tree/treelayout.h"
#include "backtracking/tree/treemarks.h"
#include "backtracking/tree/treepainter.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/worksheets/worksheetstrikes.h"
#include "notation/solutionwriter.h"

namespace nqueens {
namespace {

using namespace worksheet;

constexpr double keyGap = 14;
constexpr double keyLabelHeight = 15;
constexpr double traceRow = 9.8;
constexpr double treeScale = 0.56;
constexpr double smallBoard = 74;
constexpr double smallGutter = 11;
constexpr double lineOfColumns = 14;

int levelsOf(const std::vector<TreeNode> &tree)
{
    return std::ranges::max(tree, {}, &TreeNode::depth).depth() - tree.front().depth() + 1;
}

double answerHeight(const Exercise &exercise, double width)
{
    if (exercise.kind == ExerciseKind::Trace)
        return traceRow * static_cast<double>(exercise.steps.size() + 2);
    if (exercise.kind == ExerciseKind::Tree)
        return std::max(smallBoard, levelsOf(exercise.tree) * TreeLayout::rowHeight * treeScale);
    return width + lineOfColumns;
}

// Fonts have whole sizes, so the board is drawn large and scaled down.
void paintSmallBoard(QPainter &painter, QPointF corner, double side, const Scene &scene,
                     const std::vector<Square> &queens)
{
    constexpr double enlargement = 3;
    painter.save();
    painter.translate(corner);
    painter.scale(1 / enlargement, 1 / enlargement);
    paintBoard(painter, {0, 0, side * enlargement, side * enlargement}, scene, queens,
               smallGutter * enlargement);
    painter.restore();
}

void paintTrace(QPainter &painter, const QRectF &area, const Scene &scene, const Exercise &exercise)
{
    const QList<QStringList> rows = traceRows(scene, exercise);
    QRectF line(area.topLeft(), QSizeF(area.width(), traceRow));
    for (qsizetype row = 0; row < rows.size(); ++row, line.translate(0, traceRow))
        paintTraceRow(painter, line, rows[row],
                      sizedFont(7, row == 0 ? QFont::Bold : QFont::Normal), row == 0);
}

void paintSubtree(QPainter &painter, const QRectF &area, const Scene &scene,
                  const Exercise &exercise)
{
    constexpr double namesWidth = 44;
    const std::vector<TreeNode> &tree = exercise.tree;
    paintSmallBoard(painter, area.topLeft(), smallBoard, scene, exercise.start.queens);
    const QRectF room = area.adjusted(smallBoard + 8 + namesWidth, 0, 0, 0);
    const TreeLayout layout(tree);
    const double scale = std::min(treeScale, room.width() / layout.bounds.width());
    const double top = room.top() - layout.bounds.top() * scale;
    for (int level = 0; level < levelsOf(tree); ++level)
        write(painter,
              {room.left() - namesWidth, top + level * TreeLayout::rowHeight * scale - 6,
               namesWidth, 12},
              levelName(scene, tree.front().depth() - 1 + level, fillsRowsInOrder(tree)),
              sizedFont(7));
    painter.translate(room.center().x() - layout.bounds.center().x() * scale, top);
    painter.scale(scale, scale);
    paintTree(painter, layout.bounds, scene, tree, layout.positions, unlimited,
              fillsRowsInOrder(tree));
}

void paintCompletion(QPainter &painter, const QRectF &area, const Scene &scene,
                     const Exercise &exercise)
{
    paintSmallBoard(painter, area.topLeft(), area.width(), scene, exercise.solution.squares());
    write(painter, area.adjusted(smallGutter, area.width(), 0, 0),
          QString::fromStdString(solutionText(exercise.solution, scene.convention)), sizedFont(8),
          Qt::AlignHCenter);
}

// The answers to one of each variant's exercises, side by side in rows.
void addAnswers(Flow &flow, const WorksheetRequest &request, const Variants &variants,
                std::size_t part)
{
    const ExerciseKind kind = request.kinds[part];
    const std::size_t columns = kind == ExerciseKind::Complete ? 5
                                : kind == ExerciseKind::Strike ? 3
                                                               : 2;
    const double width = (flow.width() + keyGap) / static_cast<double>(columns) - keyGap;
    const auto paintAnswer = kind == ExerciseKind::Trace    ? paintTrace
                             : kind == ExerciseKind::Tree   ? paintSubtree
                             : kind == ExerciseKind::Strike ? paintStrikingAnswer
                                                            : paintCompletion;
    for (std::size_t first = 0; first < variants.exercises.size(); first += columns) {
        std::vector<Exercise> row;
        double height = 0;
        for (std::size_t at = first; at < std::min(first + columns, variants.exercises.size());
             ++at)
            height = std::max(height,
                              answerHeight(row.emplace_back(variants.exercises[at][part]), width));
        // The kind's name stays with its first row, and heads each later page.
        const bool isNamed = first == 0 || keyLabelHeight + height > flow.room();
        const double nameHeight = isNamed ? 22 : 0;
        flow.add(nameHeight + keyLabelHeight + height, [=](QPainter &painter, const QRectF &area) {
            if (isNamed)
                write(painter, {area.topLeft(), QSizeF(area.width(), nameHeight)}, nameOf(kind),
                      sizedFont(12, QFont::Bold));
            QRectF label(area.left(), area.top() + nameHeight, width, keyLabelHeight);
            for (std::size_t at = 0; at < row.size(); ++at, label.translate(width + keyGap, 0)) {
                write(painter, label, Text::tr("Variant %1").arg(first + at + 1),
                      sizedFont(9, QFont::Bold));
                painter.save();
                paintAnswer(painter, {label.bottomLeft(), QSizeF(width, height)},
                            sceneOf(request, row[at]), row[at]);
                painter.restore();
            }
        });
        flow.skip(keyGap / 2);
    }
}

} // namespace

Pages layOutKey(const WorksheetRequest &request, const Variants &variants)
{
    const QString title = plural(
        Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: Answer key"), request.size);
    const auto points = static_cast<Count>(request.heading.points);
    const QString facts =
        points == 0
            ? Text::tr("Seed %1").arg(request.seed)
            : plural(Text::tr,
                     QT_TRANSLATE_N_NOOP("Text", "Seed %1, %# {point|points} an exercise"), points)
                  .arg(request.seed);
    Flow flow(localPaper().sizePoints(), margin);
    flow.setFooter(Text::tr("Answers for the sheets with the code %1").arg(variants.code));
    addCourseLine(flow, request.heading);
    addTitle(flow, title, facts, variants.code);
    flow.skip(2);
    if (const Method method = request.options.method; !method.isPlain()) {
        flow.add(20, [=](QPainter &painter, const QRectF &area) {
            write(painter, area, Text::tr("Method: %1.").arg(MethodNarrator::name(method)),
                  sizedFont(10));
        });
    }
    for (std::size_t part = 0; part < request.kinds.size(); ++part)
        addAnswers(flow, request, variants, part);
    return flow.finish(Text::tr("N-Queens answer key"), Theme::named("print"), true);
}

} // namespace nqueens
