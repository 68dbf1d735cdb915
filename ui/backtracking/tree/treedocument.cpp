#include "backtracking/tree/treedocument.h"

#include "backtracking/tree/treefigure.h"
#include "backtracking/tree/treeoutline.h"
#include "backtracking/tree/treepainter.h"
#include "core/failure.h"
#include "core/language.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/prose.h"

namespace nqueens {
namespace {

// At this width a label is still five points high across a landscape page.
constexpr double widestLegible = 2200;
constexpr double widestUnbroken = 3400;
constexpr double leastWidth = 720;
constexpr double treeMargin = 28;
constexpr double rowNamesWidth = 70;
constexpr double stripGap = 24;
constexpr double legendLine = 42;

// Cuts a tree that is too wide for one line into strips, each with a run of its nodes.
class Strips
{
public:
    Strips(const Scene &scene, const TreeOptions &tree, const std::vector<TreeNode> &nodes)
        : m_scene(scene), m_look(tree.nodes), m_nodes(nodes),
          m_numbers(numberNodes(nodes, scene.puzzle.size(), tree.numbers))
    {}

    std::vector<TreeFigure> figures(const Task &task) const
    {
        std::vector<std::size_t> ends;
        findBreaks(0, ends, task);
        std::vector<TreeFigure> strips;
        std::size_t first = 0;
        for (std::size_t at = 0; at < ends.size(); ++at) {
            task.throwIfCancelled();
            const bool hasRoom =
                at + 1 < ends.size()
                && (m_nodes[ends[at]].kind == TreeNode::Kind::Rejected
                    || figureOf(first, ends[at + 1]).bounds().width() <= widestLegible);
            if (!hasRoom)
                strips.push_back(figureOf(std::exchange(first, ends[at]), ends[at]));
        }
        return strips;
    }

private:
    std::size_t endOfSubtree(std::size_t root) const
    {
        std::size_t end = root + 1;
        while (end < m_nodes.size() && m_nodes[end].depth() > m_nodes[root].depth())
            ++end;
        return end;
    }

    // A strip may end only after a whole subtree, and the largest that fit stay in one piece.
    void findBreaks(std::size_t root, std::vector<std::size_t> &ends, const Task &task) const
    {
        task.throwIfCancelled();
        const std::size_t end = endOfSubtree(root);
        if (figureOf(root, end).bounds().width() <= (root == 0 ? widestLegible : widestUnbroken)) {
            ends.push_back(end);
            return;
        }
        for (std::size_t child = root + 1; child < end; child = endOfSubtree(child))
            findBreaks(child, ends, task);
    }

    // These nodes, under the ancestors of the first.
    TreeFigure figureOf(std::size_t first, std::size_t end) const
    {
        std::vector<std::size_t> chosen;
        for (int above = m_nodes[first].parent; above >= 0; above = m_nodes[above].parent)
            chosen.insert(chosen.begin(), static_cast<std::size_t>(above));
        for (std::size_t at = first; at < end; ++at)
            chosen.push_back(at);

        std::vector<TreeNode> nodes;
        std::vector<std::optional<Count>> numbers;
        for (const std::size_t at : chosen) {
            TreeNode &node = nodes.emplace_back(m_nodes[at]);
            if (node.parent >= 0)
                node.parent = static_cast<int>(
                    std::ranges::lower_bound(chosen, static_cast<std::size_t>(node.parent))
                    - chosen.begin());
            numbers.push_back(m_numbers[at]);
        }
        return {m_scene, std::move(nodes), std::move(numbers), m_look};
    }

    const Scene &m_scene;
    TreeNodes m_look;
    const std::vector<TreeNode> &m_nodes;
    std::vector<std::optional<Count>> m_numbers;
};

QString treeTitle(const Scene &scene, const Step &until)
{
    const QString size = QString::number(scene.puzzle.size());
    return until.isLast() ? Text::tr("The search tree of size %1").arg(size)
                          : Text::tr("The search tree of size %1, at step %2")
                                .arg(size, formatCount(until.number()));
}

QString explanationOf(const TreeOptions &tree, const TreeOutline &outline, bool hasStrips)
{
    const TreeNode &root = outline.nodes.front();
    QStringList sentences(Text::tr("Nodes: %1. Solutions: %2.")
                              .arg(formatCount(root.nodes), formatCount(root.solutions)));
    if (outline.cutAtDepth)
        sentences << Text::tr("Subtrees are drawn to depth %1.").arg(*outline.cutAtDepth);
    if (outline.lacksRoomForRejected)
        sentences << Text::tr("There is no room for the rejected squares.");
    if (tree.numbers == TreeNumbers::Visit)
        sentences << Text::tr("Nodes are numbered in the order of their visit.");
    if (tree.numbers == TreeNumbers::Place)
        sentences << Text::tr("Nodes are numbered by their place in the tree of all permutations.");
    if (tree.numbers != TreeNumbers::None && tree.nodes == TreeNodes::Circles)
        sentences << Text::tr("The small label above a node tells where its queen stands.");
    if (hasStrips)
        sentences << Text::tr(
            "The tree goes on from strip to strip, and each repeats the nodes above it.");
    return inTurn(sentences);
}

// The title, the explanation and the legend. They grow with the page, so that they stay as large
// on paper however wide the tree is.
class Heading
{
public:
    Heading(QString title, QString explanation, const std::vector<TreeFigure> &strips,
            double pageWidth)
        : m_title(std::move(title)), m_explanation(std::move(explanation)),
          m_scale(std::max(1.0, pageWidth / 1250)), m_width(pageWidth / m_scale - 2 * treeMargin),
          m_text(treeMargin, treeMargin + 28, m_width,
                 Prose(m_explanation, sizedFont(14), m_width).height())
    {
        std::set<TreeMark> marks;
        for (const TreeFigure &strip : strips)
            marks.merge(strip.marks());
        QPointF at(treeMargin, m_text.bottom() + 6 + legendLine / 2);
        for (const TreeMark mark : marks) {
            const double width =
                62 + QFontMetricsF(sizedFont(13)).horizontalAdvance(strips.front().meaningOf(mark));
            if (at.x() + width > treeMargin + m_width + 24)
                at = {treeMargin, at.y() + legendLine};
            m_legend.emplace_back(mark, at);
            at.rx() += width;
        }
        m_height = at.y() + legendLine / 2 + 10;
    }

    double height() const { return m_height * m_scale; }
    double inset() const { return treeMargin * m_scale; }

    void paint(QPainter &painter, const Theme &theme, const TreeFigure &figure) const
    {
        painter.save();
        painter.scale(m_scale, m_scale);
        painter.setPen(theme.text);
        drawFittedText(painter, {treeMargin, treeMargin - 6, m_width, 28}, m_title,
                       sizedFont(22, QFont::Bold), Qt::AlignLeft | Qt::AlignVCenter);
        painter.setPen(theme.mutedText);
        Prose(m_explanation, sizedFont(14), m_width).paint(painter, m_text.topLeft());
        for (const auto &[mark, at] : m_legend) {
            figure.paintSample(painter, mark, at + QPointF(15, 0));
            painter.setPen(theme.text);
            painter.setFont(sizedFont(13));
            painter.drawText(at + QPointF(38, 4.5), figure.meaningOf(mark));
        }
        painter.restore();
    }

private:
    QString m_title;
    QString m_explanation;
    double m_scale;
    double m_width;
    QRectF m_text;
    std::vector<std::pair<TreeMark, QPointF>> m_legend;
    double m_height = 0;
};

} // namespace

Document::Traits TreeDocument::traits() const
{
    return {.isOverview = true, .isTree = true};
}

QList<Format> TreeDocument::formats(const ExportRequest &request) const
{
    return m_untilStep || request.search->extent().isWithinReach ? Format::forStills()
                                                                 : QList<Format>();
}

void TreeDocument::check(const ExportRequest &request) const
{
    if (request.format.plays())
        throw Failure(Text::tr("A tree can be written as PNG, SVG or PDF."));
    if (request.tree.numbers == TreeNumbers::Place
        && request.scene.puzzle.size() > largestSizeWithPlaces)
        throw Failure(Text::tr("Nodes can be numbered by their place only up to size %1.")
                          .arg(largestSizeWithPlaces));
    if (formats(request).isEmpty())
        throw Failure(Text::tr(
            "The whole tree is within reach only up to size 18: choose a step to stop at."));
}

QString TreeDocument::fileName(const ExportRequest &request, bool) const
{
    return Text::tr("%1-queens-tree").arg(request.search->puzzle().size());
}

QString TreeDocument::describe(const ExportRequest &) const
{
    return plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {tree|trees}"), 1);
}

Pages TreeDocument::layOut(const ExportRequest &request, const Task &task) const
{
    const TreeOptions &tree = request.tree;
    const TreeOutline outline = outlineOf(*request.search, m_untilStep, tree, task);
    const std::vector<TreeFigure> strips = Strips(request.scene, tree, outline.nodes).figures(task);

    QSizeF body;
    for (const TreeFigure &strip : strips)
        body = {std::max(body.width(), strip.bounds().width()),
                body.height() + strip.bounds().height() + stripGap};
    const double width = std::max(leastWidth, (body.width() + rowNamesWidth) / 0.92);
    const QString title = treeTitle(request.scene, outline.until);
    const Heading heading(title, explanationOf(tree, outline, strips.size() > 1), strips, width);

    return {title, QSizeF(width, heading.height() + body.height()), request.scene.theme->surface, 1,
            [=, scene = request.scene, areRows = fillsRowsInOrder(outline.nodes)](QPainter &painter,
                                                                                  int) {
                heading.paint(painter, *scene.theme, strips.front());
                double top = heading.height();
                for (const TreeFigure &strip : strips) {
                    const QRectF bounds = strip.bounds();
                    painter.setPen(QPen(scene.theme->border, 1));
                    painter.drawLine(QLineF(heading.inset(), top, width - heading.inset(), top));
                    top += stripGap * 0.75;
                    const QPointF root((width + rowNamesWidth) / 2 - bounds.center().x(),
                                       top - bounds.top());
                    paintRowNames(painter, {heading.inset(), top, rowNamesWidth, bounds.height()},
                                  scene,
                                  std::ranges::max(strip.nodes(), {}, &TreeNode::depth).depth(),
                                  root.y(), strip.rowHeight(), areRows);
                    painter.translate(root);
                    strip.paint(painter);
                    painter.translate(-root);
                    top += bounds.height() + stripGap * 0.25;
                }
            }};
}

} // namespace nqueens
