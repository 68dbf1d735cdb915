#include "features/solutions/filterpanel.h"

#include "core/numbers.h"
#include "show/boardcanvas.h"
#include "show/prose.h"
#include "widgets/boardview.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace nqueens {
namespace {

constexpr int margin = 10;

// Every solution uses the squares of the filter, which would leave the rest pale.
Count mostUse(const SquareUse &use, const Puzzle &filtered)
{
    Count most = 0;
    for (int row = 0; row < filtered.size(); ++row) {
        for (int column = 0; column < filtered.size(); ++column)
            most = std::max(most, filtered.isGiven({row, column}) ? 0 : use[row][column]);
    }
    return most;
}

class FilterBoard final : public BoardView
{
public:
    FilterBoard(const Playback &playback, const SolutionBrowser &browser,
                const Appearance &appearance)
        : BoardView(appearance), m_playback(playback), m_browser(browser)
    {
        viewport()->setBackgroundRole(QPalette::Base);
    }

protected:
    BoardPicture picture() const override
    {
        BoardPicture shown{m_playback.scene(appearance())};
        shown.scene.showsCoordinates = shown.scene.showsSentence = false;
        const Puzzle filtered = m_browser.filteredPuzzle();
        const std::vector<Conflict> conflicts = filtered.conflicts();
        shown.under = [this, conflicts, scene = shown.scene](QPainter &painter,
                                                             const BoardLayout &layout) {
            if (const std::optional<SquareUse> use = m_browser.squareUse())
                paintHeat(painter, layout.board, scene, *use);
            BoardCanvas canvas(painter, layout.board, scene);
            for (const Square square : m_browser.filter().queens)
                canvas.frameSquare(square, scene.theme->boardAccent, scene.theme->lightSquare);
            canvas.drawConflicts(conflicts);
        };
        for (const Square square : filtered.givenQueens())
            shown.queens.push_back({square});
        shown.ring(conflicts);
        return shown;
    }

    QString tipAt(Square square) const override
    {
        const QString name = m_playback.narrator().squareTitle(square);
        const std::optional<SquareUse> use = m_browser.squareUse();
        //: %1 is a square, and %2 the number of solutions with a queen on it.
        return use ? FilterPanel::tr("%1: used by %2")
                         .arg(name, formatCount((*use)[square.row][square.column]))
                   : name;
    }

private:
    // Stronger colour means more, and where there is room the number says so too.
    void paintHeat(QPainter &painter, const QRectF &board, const Scene &scene,
                   const SquareUse &use) const
    {
        const Theme &theme = *scene.theme;
        const int size = scene.puzzle.size();
        const double side = board.width() / size;
        const Count most = std::max<Count>(1, mostUse(use, m_browser.filteredPuzzle()));
        const bool hasRoom = side >= 6.5 * static_cast<double>(formatCount(most).size()) + 4;
        painter.fillRect(board, theme.surface);
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                const Square shown = scene.convention.orient({row, column});
                const QRectF cell(board.topLeft() + QPointF(shown.column, shown.row) * side,
                                  QSizeF(side - 1, side - 1));
                const double heat =
                    static_cast<double>(use[row][column]) / static_cast<double>(most);
                const QColor colour = blend(theme.page, theme.accent, std::min(heat, 1.0));
                painter.fillRect(cell, colour);
                painter.setPen(theme.inkOn(colour));
                if (hasRoom)
                    drawFittedText(painter, cell, formatCount(use[row][column]),
                                   sizedFont(std::min(side * 0.45, 14.0)));
            }
        }
    }

    const Playback &m_playback;
    const SolutionBrowser &m_browser;
};

} // namespace

FilterPanel::FilterPanel(const Playback &playback, SolutionBrowser &browser,
                         const Appearance &appearance)
    : m_browser(browser),
      m_classes(
          makeCheckBox("classes", tr("One per symmetry class"),
                       tr("Hide rotations and reflections. For empty boards up to size 18."))),
      m_symmetric(makeCheckBox(
          "symmetric", tr("Only symmetric ones"),
          tr("Keep the solutions that a half or a quarter turn leaves unchanged. Up to size 18."))),
      m_heat(makeCheckBox("heat", tr("Heat map"),
                          tr("Show how many solutions use each square. Up to size 18."))),
      m_legend(makeNote()),
      m_clear(makeButton({"clearFilter", tr("Clear the filter"), tr("Show every solution again")},
                         [this] { m_browser.setFilter({}); }))
{
    auto *board = new FilterBoard(playback, browser, appearance);
    m_board = board;
    board->setObjectName("filterBoard");
    board->setAccessibleName(tr("Filter board"));
    board->setAccessibleDescription(
        tr("The arrows move, and Space asks for a queen on that square."));

    // After a click, the arrow keys still move through the gallery.
    for (QWidget *control : std::initializer_list<QWidget *>{board, m_classes, m_symmetric, m_heat})
        control->setFocusPolicy(Qt::TabFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (QWidget *widget : std::initializer_list<QWidget *>{
             makeHeading(tr("Filter")),
             makeNote(tr("Click squares to keep only the solutions with queens there.")), board,
             m_classes, m_symmetric, m_heat, m_legend, m_clear})
        layout->addWidget(widget);
    layout->addStretch();

    connect(board, &BoardView::picked, this, [this, &playback](Square square) {
        SolutionBrowser::Filter filter = m_browser.filter();
        if (filter.queens.erase(square) == 0 && !playback.searchedPuzzle().isGiven(square))
            filter.queens.insert(square);
        m_browser.setFilter(filter);
    });
    for (const QCheckBox *box : {m_classes, m_symmetric}) {
        connect(box, &QCheckBox::clicked, this, [this] {
            m_browser.setFilter(
                {m_browser.filter().queens, {m_classes->isChecked(), m_symmetric->isChecked()}});
        });
    }
    connect(m_heat, &QCheckBox::toggled, &browser, &SolutionBrowser::setCountsSquares);
    connect(&browser, &SolutionBrowser::changed, this, &FilterPanel::refresh);
    connect(&playback, &Playback::conventionChanged, this, &FilterPanel::refresh);
    refresh();
}

void FilterPanel::resizeEvent(QResizeEvent *)
{
    m_board->setFixedHeight(width() - 2 * margin);
}

void FilterPanel::refresh()
{
    m_classes->setEnabled(m_browser.offersClasses());
    m_classes->setChecked(m_browser.filter().sieve.fundamental);
    m_symmetric->setEnabled(m_browser.offersSymmetric());
    m_symmetric->setChecked(m_browser.filter().sieve.symmetric);
    m_heat->setEnabled(m_browser.isWithinReach());
    m_clear->setEnabled(!m_browser.filter().isEmpty());
    const std::optional<SquareUse> use = m_browser.squareUse();
    m_legend->setText(
        use ? plural(
                  tr,
                  QT_TR_N_NOOP(
                      "The strongest colour marks squares that %# {solution uses|solutions use}."),
                  mostUse(*use, m_browser.filteredPuzzle()))
        : m_browser.filter().isEmpty() && !m_browser.filteredPuzzle().isEmpty()
            ? tr("These are the solutions of a puzzle. File > New goes back to the empty board.")
        : m_browser.isWithinReach()
            ? QString()
            : tr("These need every solution, which is within reach up to size 18."));
    m_legend->setVisible(!m_legend->text().isEmpty());
    m_board->redraw();
}

} // namespace nqueens
