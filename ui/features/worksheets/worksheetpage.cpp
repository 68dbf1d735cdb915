#include "features/worksheets/worksheetpage.h"

#include "backtracking/narrator.h"
#include "backtracking/tree/treelayout.h"
#include "backtracking/tree/treemarks.h"
#include "backtracking/tree/treepainter.h"
#include "core/language.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/worksheets/worksheetstrikes.h"
#include "show/prose.h"

namespace nqueens {
namespace {

using namespace worksheet;

constexpr double sideBoard = 156;
constexpr double gutter = 16;
constexpr double gap = 12;
constexpr int textSize = 10;
// A row of the table must take handwriting.
constexpr double lowestRow = 17;
constexpr double highestRow = 28;

// Lays out one exercise from the top of a page down.
class Sheet
{
public:
    Sheet(Flow &flow, const WorksheetRequest &request, const Exercise &exercise,
          const Exercise &example)
        : m_flow(flow), m_request(request), m_exercise(exercise), m_example(example),
          m_scene(sceneOf(request, exercise))
    {}

    void add(const QString &variant, const QString &code, bool isFirstOfVariant)
    {
        m_flow.breakPage();
        addCourseLine(m_flow, m_request.heading);
        addTitle(
            m_flow,
            plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: %1"), m_request.size)
                .arg(nameOf(m_exercise.kind)),
            variant, code);
        addNameLine();
        if (isFirstOfVariant && !m_request.heading.instructions.isEmpty())
            addText(m_request.heading.instructions, sizedFont(textSize, QFont::DemiBold));
        if (m_exercise.kind == ExerciseKind::Complete) {
            addText(task(), sizedFont(textSize));
            addCompletion();
            return;
        }
        if (const Method method = m_exercise.start.method; !method.isPlain())
            addText(methodText(m_scene, method), sizedFont(textSize));
        if (m_exercise.kind == ExerciseKind::Strike) {
            addText(strikingTask(m_scene, m_exercise), sizedFont(textSize));
            m_flow.add(m_flow.room(), [scene = m_scene, exercise = m_exercise](QPainter &painter,
                                                                               const QRectF &area) {
                paintStrikingSheet(painter, area, scene, exercise);
            });
            return;
        }
        addTaskAndBoard();
        if (m_exercise.kind == ExerciseKind::Trace)
            addTable();
        else
            addTree();
    }

private:
    void addNameLine()
    {
        m_flow.add(38, [points = m_request.heading.points](QPainter &painter, const QRectF &area) {
            const QString name = Text::tr("Name:");
            const QString score =
                points == 0 ? QString()
                            : plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "/ %# {point|points}"),
                                     static_cast<Count>(points));
            const QFont font = sizedFont(12);
            const double y = area.center().y() + 6;
            const double end = area.right() - QFontMetricsF(font).horizontalAdvance(score);
            write(painter, area, name, font);
            write(painter, area, score, font, Qt::AlignRight);
            rule(painter, {area.left() + QFontMetricsF(font).horizontalAdvance(name) + 6, y,
                           points == 0 ? end : end - 70, y});
            if (points > 0)
                rule(painter, {end - 44, y, end - 4, y});
        });
    }

    void addText(const QString &text, const QFont &font)
    {
        m_flow.add(Prose(text, font, m_flow.width()).height() + gap * 0.75,
                   [=](QPainter &painter, const QRectF &area) {
                       Prose(text, font, area.width()).paint(painter, area.topLeft());
                   });
    }

    QString task() const
    {
        const QString naming =
            m_request.convention.numbering == Numbering::Chess
                ? Text::tr("Squares are named as in chess.")
                : Text::tr("Rows and columns count from %1.").arg(m_request.convention.base());
        if (m_exercise.kind == ExerciseKind::Complete)
            return Text::
                tr("Add queens so that the board has %1 and no two share a row, a column or a "
                   "diagonal. There is exactly one way. Use the small boards for your attempts.")
                    .arg(m_request.size);
        const QString task =
            m_exercise.kind == ExerciseKind::Tree
                ? Text::tr(
                      "The top node stands for the latest queen on the board shown. Complete the "
                      "tree below it: one node for each queen that the search "
                      "places, with the number of its square, in the search's order. Put a cross "
                      "under each dead end, and a diamond around each solution.")
                : traceTask();
        return inTurn({task, searchOrder(), naming});
    }

    QString traceTask() const
    {
        const ExerciseOptions &options = m_request.options;
        return inTurn(
            {options.tracesRejects() || options.method.looksAhead()
                 ? Text::tr("The search has just reached the board shown. Fill in its next steps.")
                 : Text::tr("The search has just reached the board shown. Fill in its next steps, "
                            "but leave out the attacked squares that it passes over."),
             options.tracesRejects()
                 ? Text::tr(
                       "An event is one of: reject (the square is attacked), place (the square "
                       "is safe), solution (the board is full), backtrack (no square is left to "
                       "try) and remove (the latest queen is lifted).")
                 : Text::tr(
                       "An event is one of: place (the square is safe), solution (the board is "
                       "full), backtrack (no square is left to try) and remove (the latest queen "
                       "is lifted)."),
             Text::tr(
                 "After a backtrack, and after a solution too, the search removes the latest "
                 "queen and goes on with the squares that it has not yet tried for that queen.")});
    }

    // What the board and the method's rules do not tell.
    QString searchOrder() const
    {
        const Narrator narrator(m_scene.puzzle, m_scene.convention);
        const Position &start = m_exercise.start;
        if (start.method.isPlain())
            return narrator.searchOrder();
        if (start.method.pick == Pick::Top)
            return {};
        QStringList rows;
        for (const Square queen : start.queens)
            rows << narrator.rowLabel(queen.row);
        return narrator
            .inTerms(
                Text::tr("So far, the [rows|columns|ranks|files] were filled in this order: %1."))
            .arg(rows.join(", "));
    }

    // A trace has its worked example under the task, in the room that the board leaves.
    void addTaskAndBoard()
    {
        const QString text = task();
        const double width = m_flow.width() - sideBoard - gap;
        const double textHeight = Prose(text, sizedFont(textSize), width).height() + 6;
        const bool hasExample = m_exercise.kind == ExerciseKind::Trace;
        const Scene exampleScene = sceneOf(m_request, m_example);
        const QList<QStringList> rows = traceRows(exampleScene, m_example);
        const double exampleHeight =
            hasExample ? exampleRow * static_cast<double>(rows.size()) + exampleTitle : 0;
        m_flow.add(
            std::max(sideBoard, textHeight + exampleHeight),
            [=, scene = m_scene, queens = m_exercise.start.queens,
             example = m_example.start.queens](QPainter &painter, const QRectF &area) {
                Prose(text, sizedFont(textSize), width).paint(painter, area.topLeft());
                paintBoard(painter, {area.right() - sideBoard, area.top(), sideBoard, sideBoard},
                           scene, queens, gutter);
                if (hasExample)
                    paintExample(painter,
                                 {area.left(), area.bottom() - exampleHeight, width, exampleHeight},
                                 exampleScene, example, rows);
            });
        m_flow.skip(gap);
    }

    static void paintExample(QPainter &painter, const QRectF &area, const Scene &scene,
                             const std::vector<Square> &queens, const QList<QStringList> &rows)
    {
        const double side = area.height() - exampleTitle;
        write(painter, {area.topLeft(), QSizeF(area.width(), exampleTitle)},
              Text::tr("Example: a backtrack on a board of size %1").arg(scene.puzzle.size()),
              sizedFont(9, QFont::Bold));
        paintBoard(painter, {area.left(), area.bottom() - side, side, side}, scene, queens, 0);
        QRectF line(area.left() + side + 8, area.bottom() - side, area.width() - side - 8,
                    exampleRow);
        for (qsizetype row = 0; row < rows.size(); ++row, line.translate(0, exampleRow))
            paintTraceRow(painter, line, rows[row],
                          sizedFont(8, row == 0 ? QFont::Bold : QFont::Normal), row == 0);
    }

    void addTable()
    {
        const QList<QStringList> rows = traceRows(m_scene, m_exercise);
        const double height =
            std::clamp(m_flow.room() / static_cast<double>(rows.size()), lowestRow, highestRow);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            m_flow.add(height, [row, cells = row <= 1 ? rows[row] : rows[row].first(1)](
                                   QPainter &painter, const QRectF &area) {
                paintTraceRow(painter, area, cells,
                              sizedFont(textSize, row == 0 ? QFont::Bold : QFont::Normal),
                              row == 0);
            });
        }
    }

    void addTree()
    {
        m_flow.add(m_flow.room(), [scene = m_scene, tree = m_exercise.tree](QPainter &painter,
                                                                            const QRectF &area) {
            // Every row is offered, or the sheet would tell how deep the tree goes.
            const int first = tree.front().depth() - 1;
            const int rows = scene.puzzle.size() - first;
            const double scale = std::min(1.5, area.height() / (rows * TreeLayout::rowHeight));
            const double top = area.top() + 20;
            for (int row = 0; row < rows; ++row) {
                const double y = top + row * TreeLayout::rowHeight * scale;
                write(painter, {area.left(), y - 8, 60, 16},
                      levelName(scene, first + row, fillsRowsInOrder(tree)), sizedFont(textSize));
                rule(painter, {area.left() + 62, y, area.right(), y}, 0.5, Qt::DotLine);
            }
            std::vector<TreeNode> given(tree.begin(), tree.begin() + 2);
            given.back().isOpen = true;
            given.back().solutions = 0;
            painter.translate(area.center().x() + 30, top);
            painter.scale(scale, scale);
            paintTree(painter, {-1e4, -1e4, 2e4, 2e4}, scene, given,
                      {{}, {-110 / scale, TreeLayout::rowHeight}}, unlimited,
                      fillsRowsInOrder(tree));
        });
    }

    void addCompletion()
    {
        const double draft = (m_flow.width() - 3 * gap) / 4;
        const double side = std::min(400.0, m_flow.room() - draft - 2 * gap);
        m_flow.add(side + 2 * gap + draft, [=, scene = m_scene](QPainter &painter,
                                                                const QRectF &area) {
            paintBoard(painter, {area.center().x() - (side + gutter) / 2, area.top(), side, side},
                       scene, {}, gutter);
            for (int at = 0; at < 4; ++at)
                paintBoard(painter,
                           {area.left() + at * (draft + gap), area.bottom() - draft, draft, draft},
                           scene, {}, 0);
        });
    }

    static constexpr double exampleRow = 12;
    static constexpr double exampleTitle = 16;

    Flow &m_flow;
    const WorksheetRequest &m_request;
    const Exercise &m_exercise;
    const Exercise &m_example;
    Scene m_scene;
};

} // namespace

Pages layOutSheets(const WorksheetRequest &request, const Variants &variants)
{
    const Exercise example = workedBacktrack(request.size, request.options);
    Flow flow(localPaper().sizePoints(), margin);
    // A table can run on to a page that has no title.
    flow.setFooter(Text::tr("Code %1").arg(variants.code));
    for (int copy = 0; copy < request.copies; ++copy) {
        const std::size_t variant = static_cast<std::size_t>(copy) % variants.exercises.size();
        const std::vector<Exercise> &exercises = variants.exercises[variant];
        const QString name = Text::tr("Variant %1, seed %2").arg(variant + 1).arg(request.seed);
        for (const Exercise &exercise : exercises)
            Sheet(flow, request, exercise, example)
                .add(name, variants.code, &exercise == &exercises.front());
    }
    return flow.finish(Text::tr("N-Queens worksheet"), Theme::named("print"), false);
}

} // namespace nqueens
