#include "backtracking/panefigures.h"

#include "backtracking/code/codepainter.h"
#include "backtracking/tree/treemarks.h"
#include "backtracking/tree/treepainter.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/repair/repairlisting.h"
#include "index/solutions.h"
#include "run/repair.h"
#include "show/boardcanvas.h"
#include "show/boardlayout.h"

namespace nqueens {
namespace {

// A pane is laid out at this height, and then scaled.
constexpr double paneHeight = 360;
constexpr int largestUnfolded = 6;
constexpr double widestUnfolded = 2000;
constexpr double largestTreeScale = 1.35;
constexpr double paneNamesWidth = 58;
constexpr Count mostSolutions = 96;

void paintFittedTree(QPainter &painter, const QRectF &area, const Scene &scene,
                     const std::vector<TreeNode> &nodes, const TreeLayout &layout, Count now)
{
    // Room for every row keeps the scale from changing with each step.
    const int rows = std::max(std::min(scene.puzzle.size(), 8),
                              std::ranges::max(nodes, {}, &TreeNode::depth).depth());
    const QRectF room = area.adjusted(paneNamesWidth, 0, 0, 0);
    const double height = (rows + 0.9) * TreeLayout::rowHeight;
    const double scale =
        std::min({largestTreeScale, room.width() / layout.bounds.width(), room.height() / height});
    // A wide tree is spread out downwards, into the height that it leaves free.
    const double stretch = std::min(2.5, (room.height() / scale - 0.9 * TreeLayout::rowHeight)
                                             / (rows * TreeLayout::rowHeight));
    std::vector<QPointF> positions(layout.positions.begin(),
                                   layout.positions.begin() + std::ssize(nodes));
    for (QPointF &position : positions)
        position.ry() *= stretch;

    const QPointF root(room.center().x() - layout.bounds.center().x() * scale,
                       room.top() - layout.bounds.top() * scale);
    paintRowNames(painter, {area.topLeft(), QSizeF(paneNamesWidth, area.height())}, scene, rows,
                  root.y(), TreeLayout::rowHeight * scale * stretch, fillsRowsInOrder(nodes));
    painter.translate(root);
    painter.scale(scale, scale);
    paintTree(painter, {-1e6, -1e6, 2e6, 2e6}, scene, nodes, positions, now);
}

void paintSolutions(QPainter &painter, const QRectF &area, const Scene &scene,
                    const std::vector<Queens> &solutions)
{
    const auto count = static_cast<int>(solutions.size());
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto cellFor = [&](int columns) {
        return std::min(area.width() / columns, area.height() / rowsFor(columns));
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other)
        columns = cellFor(other) > cellFor(columns) ? other : columns;
    const double cell = cellFor(columns);
    const QPointF corner =
        area.center() - QPointF(columns - 0.14, rowsFor(columns) - 0.14) * cell / 2;
    for (int at = 0; at < count; ++at) {
        const auto [row, column] = std::div(at, columns);
        paintQueensOn(painter, {corner + QPointF(column, row) * cell, QSizeF(cell, cell) * 0.86},
                      scene, solutions[at].squares());
    }
}

} // namespace

PaneFigures::PaneFigures(Search &search, const Scene &scene, View view, const Step &last,
                         const Task &task)
    : m_search(search), m_scene(scene), m_view(std::move(view)), m_task(task)
{
    if (const auto run = recordingOf(search))
        m_run.emplace(run, *scene.theme);
    if (search.hasTree() && m_view[setting::panes].contains("tree")
        && m_view[setting::tree] == TreeView::Unfolded && scene.puzzle.size() <= largestUnfolded) {
        auto layout = std::make_shared<TreeLayout>(unfoldedOutline(last));
        if (layout->bounds.width() <= widestUnfolded)
            m_unfolded = std::move(layout);
    }
}

std::vector<Figure> PaneFigures::at(const Step &step) const
{
    const QStringList names = m_view[setting::panes];
    std::vector<Figure> panes;
    if (names.contains("tree") && m_search.hasTree())
        panes.push_back(tree(step));
    if (names.contains("tree") && m_run)
        panes.push_back(m_run->at(step.number()));
    if (names.contains("code"))
        panes.push_back(code(step));
    if (names.contains("statistics"))
        panes.push_back(counters(step));
    return panes;
}

// That of an earlier step is the beginning of that of a later one.
std::vector<TreeNode> PaneFigures::unfoldedOutline(const Step &step) const
{
    return m_search.outline(
        step, {[](const TreeNode &) { return true; }, m_view[setting::treeRejected]}, m_task);
}

Figure PaneFigures::tree(const Step &step) const
{
    const auto isOnPath = [](const TreeNode &node) { return node.kind == TreeNode::Kind::OnPath; };
    std::vector<TreeNode> nodes =
        m_unfolded
            ? unfoldedOutline(step)
            : m_search.outline(step, {isOnPath, m_view[setting::treeRejected], true}, m_task);
    return {Text::tr("Search tree"), 1,
            [scene = m_scene, nodes = std::move(nodes), unfolded = m_unfolded,
             now = step.number()](QPainter &painter, const QRectF &area) {
                paintFittedTree(painter, area, scene, nodes,
                                unfolded ? *unfolded : TreeLayout(nodes), now);
            }};
}

Figure PaneFigures::code(const Step &step) const
{
    const QString id = m_view[setting::listing];
    const CodeLanguage &language = CodeLanguage::named(
        m_run && !repairLanguages().contains(id) ? repairLanguages().first() : id);
    const Form wanted = m_view[setting::form];
    const Form form = !m_search.method().isPlain() ? Form::Recursive
                      : language.has(wanted)       ? wanted
                      : wanted == Form::Recursive  ? Form::Iterative
                                                   : Form::Recursive;
    return {m_scene.puzzle.isEmpty()
                ? language.name()
                : Text::tr("%1, written for an empty board").arg(language.name()),
            m_run ? 1 : 1.4,
            [scene = m_scene, &language, form,
             position = m_search.position(step)](QPainter &painter, const QRectF &area) {
                paintCodeFigure(painter, area, scene, language, form, position);
            }};
}

Figure PaneFigures::counters(const Step &step) const
{
    QList<std::pair<QString, QString>> lines;
    for (const NamedCounter &counter : m_search.counters())
        lines.emplace_back(Narrator::counterName(counter.key),
                           formatCount(step.counters.*counter.value));
    return {Text::tr("Statistics"), 0.5,
            [&theme = *m_scene.theme, lines](QPainter &painter, const QRectF &area) {
                QRectF line(
                    area.topLeft(),
                    QSizeF(area.width(), area.height() / static_cast<double>(2 * lines.size())));
                for (const auto &[name, value] : lines) {
                    painter.setPen(theme.text);
                    drawFittedText(painter, line, value, sizedFont(26, QFont::Bold),
                                   Qt::AlignHCenter | Qt::AlignBottom);
                    painter.setPen(theme.mutedText);
                    drawFittedText(painter, line.translated(0, line.height()), name, sizedFont(15),
                                   Qt::AlignHCenter | Qt::AlignTop);
                    line.translate(0, 2 * line.height());
                }
            }};
}

Figure solutionsFigure(Index &index, const Scene &scene, bool isFundamental, const Task &task)
{
    std::vector<Queens> solutions =
        collectSolutions(index, {1, mostSolutions + 1, isFundamental}, task);
    const bool isWhole = solutions.size() <= mostSolutions;
    solutions.resize(std::min<std::size_t>(solutions.size(), mostSolutions));
    const char *title =
        isFundamental
            ? (isWhole
                   ? QT_TRANSLATE_N_NOOP("Text", "%# fundamental {solution|solutions}")
                   : QT_TRANSLATE_N_NOOP("Text", "The first %# fundamental {solution|solutions}"))
            : (isWhole ? QT_TRANSLATE_N_NOOP("Text", "%# {solution|solutions}")
                       : QT_TRANSLATE_N_NOOP("Text", "The first %# {solution|solutions}"));
    return {plural(Text::tr, title, solutions.size()), 1,
            [scene, solutions](QPainter &painter, const QRectF &area) {
                if (!solutions.empty())
                    paintSolutions(painter, area, scene, solutions);
            }};
}

void paintPane(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &pane)
{
    const double scale = area.height() / paneHeight;
    const QRectF frame(0, 0, area.width() / scale, paneHeight);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, {14, 8, frame.width() - 28, 20}, pane.title,
                   sizedFont(14, QFont::DemiBold), Qt::AlignLeft | Qt::AlignVCenter);
    pane.paint(painter, frame.adjusted(14, 30, -14, -10));
    painter.restore();
}

} // namespace nqueens
