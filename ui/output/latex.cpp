#include "output/latex.h"

#include "core/failure.h"
#include "core/text.h"
#include "show/queenshape.h"
#include <cmath>

namespace nqueens {
namespace {

QString pointText(QPointF point)
{
    return QString("(%1,%2)")
        .arg(std::round(point.x() * 1000) / 1000)
        .arg(std::round(point.y() * 1000) / 1000);
}

// As the window draws her.
QString crownPath()
{
    const QPainterPath path = QueenShape().path;
    QString text;
    for (int at = 0; at < path.elementCount(); ++at) {
        const QPainterPath::Element element = path.elementAt(at);
        const bool endsCurve = at >= 2 && path.elementAt(at - 2).isCurveTo();
        text += element.isMoveTo()    ? "\n    "
                : element.isLineTo()  ? "--"
                : element.isCurveTo() ? "..controls"
                : endsCurve           ? ".."
                                      : "and";
        text += pointText(element);
    }
    return text;
}

// Nothing for no squares, since an empty list would still be gone through once.
QString forEach(const std::vector<Square> &squares, Convention convention, const QString &command)
{
    QStringList places;
    for (const Square square : squares)
        places << QString("%1/%2")
                      .arg(convention.orient(square).row + 1)
                      .arg(convention.orient(square).column + 1);
    return places.isEmpty() ? QString()
                            : QString("  \\foreach \\row/\\col in {%1}\n    %2;\n")
                                  .arg(places.join(", "), command);
}

QString coordinates(const Scene &scene)
{
    const int size = scene.puzzle.size();
    const SquareNames names(size, {Fill::Rows, scene.convention.numbering});
    QStringList columns;
    QStringList rows;
    for (int line = 0; line < size; ++line) {
        columns << names.columnLabel(line);
        rows << names.rowLabel(line);
    }
    const bool isChess = scene.convention.numbering == Numbering::Chess;
    return QString(
               "  \\foreach \\name [count=\\col] in {%1} \\node[anchor=base] at (\\col,%2) "
               "{\\name};\n"
               "  \\foreach \\name [count=\\row] in {%3} \\node[left] at (0.5,\\row) {\\name};\n")
        .arg(columns.join(','), QString::number(isChess ? size + 1.2 : 0.3), rows.join(','));
}

QString tikzPicture(const BoardPicture &picture)
{
    const Scene &scene = picture.scene;
    const int size = scene.puzzle.size();
    std::vector<Square> queens;
    for (const Piece &queen : picture.queens)
        queens.push_back(queen.square);
    std::ranges::sort(queens);
    return QString("\\begin{tikzpicture}[x=%1mm, y=-%1mm, font=\\%2\\sffamily]\n"
                   "  \\foreach \\row in {1,...,%3} \\foreach \\col in {1,...,%3} {\n"
                   "    \\ifodd\\numexpr\\row+\\col\\relax \\fill[black!18] (\\col-0.5,\\row-0.5) "
                   "rectangle +(1,1); \\fi }\n"
                   "  \\draw (0.5,0.5) rectangle +(%3,%3);\n")
               .arg(std::min(7.0, std::floor(1100.0 / size) / 10))
               .arg(size > 16 ? "tiny" : "scriptsize")
               .arg(size)
           + forEach(scene.puzzle.blockedSquares(), scene.convention,
                     "\\fill[black!60] (\\col-0.4,\\row-0.4) rectangle +(0.8,0.8)")
           + forEach(queens, scene.convention, "\\fill[shift={(\\col,\\row)}]" + crownPath())
           + (scene.showsCoordinates ? coordinates(scene) : QString()) + "\\end{tikzpicture}\n";
}

} // namespace

QString latexOf(const ExportRequest &request, const Task &task)
{
    QStringList pictures;
    const Storyboard story = request.document->shoot(request, task);
    for (const Slide &slide : story.slides) {
        if (slide.standing && slide.standing().part.wholeSize <= maxSize)
            pictures << tikzPicture(slide.standing());
    }
    if (pictures.isEmpty())
        throw Failure(Text::tr("LaTeX takes only boards, of up to size %1.").arg(maxSize));
    return "% \\usepackage{tikz}\n" + pictures.join('\n');
}

} // namespace nqueens
