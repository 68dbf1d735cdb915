#include "backtracking/panefigures.h"

#include "backtracking/code/codepainter.h"
#include "backtracking/panesettings.h"
#include "backtracking/tree/iciclepainter.h"
#include "backtracking/tree/treemarks.h"
#include "backtracking/tree/treepainter.h"
#include "core/text.h"
#include "index/solutions.h"

namespace nqueens {
namespace {

constexpr int largestUnfolded = 6;
// A larger tree fits only with its rows closer, and without the nodes still to come.
constexpr int largestRoomy = 12;
constexpr double widestUnfolded = 2000;
constexpr double largestTreeScale = 1.35;
constexpr double paneNamesWidth = 58;
constexpr double usualPaneWidth = 480;

void paintFittedTree(QPainter &painter, const QRectF &area, const Scene &scene,
                     const std::vector<TreeNode> &nodes, const TreeLayout &layout, Count now)
{
    // Room for every row keeps the scale from changing with each step.
    const int rows = std::max(std::min(scene.puzzle.size(), 8),
                              std::ranges::max(nodes, {}, &TreeNode::depth).depth());
    const QRectF room = area.adjusted(paneNamesWidth, 0, 0, 0);
    const double closeness = rows > largestRoomy ? 0.66 : 1;
    const double height = (closeness * rows + 0.9) * TreeLayout::rowHeight;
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

} // namespace

Figure treePaneFigure(const Scene &scene, std::vector<TreeNode> outline, Count now,
                      const std::shared_ptr<const TreeLayout> &unfolded)
{
    const int size = scene.puzzle.size();
    return {Text::tr("Search tree"),
            [scene, nodes = std::move(outline), unfolded, now](QPainter &painter,
                                                               const QRectF &area, double) {
                paintFittedTree(painter, area, scene, nodes,
                                unfolded ? *unfolded : TreeLayout(nodes), now);
            },
            {unfolded ? std::max(300.0, paneNamesWidth + 0.7 * unfolded->bounds.width())
                      : std::clamp(46.0 * size, 300.0, 520.0),
             std::min(31.0 * (size + 1), 330.0)}};
}

PaneFigures::PaneFigures(Search &search, const Scene &scene, View view, const Step &last,
                         const Task &task)
    : m_search(search), m_scene(scene), m_view(std::move(view)), m_task(task),
      m_statistics(search.puzzle())
{
    const QStringList names = m_view[setting::panes];
    const bool isWhole = names.contains("tree") && m_view[setting::tree] == TreeView::Whole;
    if ((isWhole || names.contains("statistics")) && search.extent().isWithinReach
        && !search.extent().isComplete())
        search.build(task.quiet());
    if (isWhole) {
        const Step end = search.extent().isComplete() ? search.extent().furthest : last;
        m_whole = std::make_shared<const std::vector<TreeNode>>(search.outline(
            end, IciclePainter::rulesFor({0, end.number() + 1}, usualPaneWidth), task));
    }
    if (names.contains("tree") && m_view[setting::tree] == TreeView::Unfolded
        && scene.puzzle.size() <= largestUnfolded) {
        auto layout = std::make_shared<TreeLayout>(unfoldedOutline(last));
        if (layout->bounds.width() <= widestUnfolded)
            m_unfolded = std::move(layout);
    }
}

std::vector<Figure> PaneFigures::at(const Step &step) const
{
    const QStringList names = m_view[setting::panes];
    std::vector<Figure> panes;
    if (names.contains("tree"))
        panes.push_back(m_whole ? wholeTree(step) : tree(step));
    if (names.contains("code"))
        panes.push_back(code(step));
    if (names.contains("statistics"))
        panes.push_back(m_statistics.figure(m_search, step, m_scene));
    return panes;
}

// An earlier step's outline is the beginning of a later step's.
std::vector<TreeNode> PaneFigures::unfoldedOutline(const Step &step) const
{
    return m_search.outline(
        step, {[](const TreeNode &) { return true; }, m_view[setting::treeRejected]}, m_task);
}

Figure PaneFigures::tree(const Step &step) const
{
    const auto isOnPath = [](const TreeNode &node) { return node.kind == TreeNode::Kind::OnPath; };
    std::vector<TreeNode> nodes = m_unfolded
                                      ? unfoldedOutline(step)
                                      : m_search.outline(step,
                                                         {isOnPath, m_view[setting::treeRejected],
                                                          m_scene.puzzle.size() <= largestRoomy},
                                                         m_task);
    return treePaneFigure(m_scene, std::move(nodes), step.number(), m_unfolded);
}

Figure PaneFigures::code(const Step &step) const
{
    const CodeLanguage &language = CodeLanguage::named(m_view[setting::listing]);
    const Position position = m_search.position(step);
    const int size = m_scene.puzzle.size();
    const bool isEmptyBoard = m_scene.puzzle.isEmpty();
    const Form form = language.formFor(m_view[setting::form], position.method);
    CodeAtStep code{&language, language.listing(form, size, m_scene.convention, position.method),
                    position.event, position.returnsTo.has_value()};
    code.form = form;
    code.state = programState(code.listing, form, position, size, m_scene.convention.base());
    if (code.listing.lines.isEmpty())
        code.remark = language.whyNone(position.method);
    else if (!isEmptyBoard)
        code.remark = Text::tr(
            "This code is for an empty board: it leaves out given queens and blocked squares.");
    return codeFigure(isEmptyBoard
                          ? language.name()
                          : Text::tr("%1, written for an empty board").arg(language.name()),
                      *m_scene.theme, code);
}

Figure PaneFigures::wholeTree(const Step &step) const
{
    return {
        Text::tr("Whole search"),
        [scene = m_scene, nodes = m_whole, step](QPainter &painter, const QRectF &area, double) {
            const IciclePainter icicle(*nodes);
            const QRectF canvas = area.adjusted(paneNamesWidth, 0, 0, 0);
            paintRowNames(painter, {area.topLeft(), QSizeF(paneNamesWidth, area.height())}, scene,
                          icicle.rows() - 1, icicle.rootLine(canvas), icicle.rowHeight(canvas));
            icicle.paint(painter, canvas, {0, nodes->front().lastStep + 1}, scene, *nodes, step);
        }};
}

} // namespace nqueens
