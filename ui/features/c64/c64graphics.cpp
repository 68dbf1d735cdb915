#include "core/text.h"
#include "features/c64/c64painter.h"

namespace nqueens {
namespace {

constexpr int boardPixels = 192;
constexpr QSize smallCell{4, 6}; // of a character in the coordinates
constexpr int textColumn = 25;
constexpr int textColumns = C64Screen::columns - textColumn;
constexpr int firstSentenceRow = 2;
constexpr int firstCounterRow = 17;

class PixelBoard
{
public:
    PixelBoard(C64Screen &screen, const Scene &scene)
        : m_screen(screen), m_scene(scene), m_side(std::min(96, boardPixels / scene.puzzle.size())),
          m_thickness(m_side >= 16 ? 2 : 1)
    {}

    void draw(const Frame &frame)
    {
        const Position &position = frame.after;
        drawSquares(position);
        if (m_scene.showsCoordinates)
            drawCoordinates(position.currentRow);
        if (position.currentRow) {
            outline(rectOf({*position.currentRow, 0})
                        | rectOf({*position.currentRow, m_scene.puzzle.size() - 1}),
                    C64Colour::Yellow);
        }
        if (position.attacker) {
            m_screen.line(centreOf(*position.attacker), centreOf(*position.square), m_thickness + 1,
                          C64Colour::Red);
            m_screen.fill(rectOf(*position.attacker), C64Colour::Red);
            m_screen.fill(rectOf(*position.square), C64Colour::Red);
            drawQueen(*position.square, C64Colour::LightRed);
        } else if (position.returnsTo) {
            m_screen.fill(rectOf(*position.returnsTo), C64Colour::Yellow);
        } else if (position.event == Event::Remove) {
            outline(rectOf(*position.square), C64Colour::Black);
        }
        for (const Square given : m_scene.puzzle.givenQueens())
            drawQueen(given, given == position.attacker ? C64Colour::White : C64Colour::Purple);
        for (const Square queen : position.queens) {
            const double fall =
                frame.before.hasQueenOn(queen) ? 0 : (1 - frame.fraction) * m_side / 3;
            if (!m_scene.puzzle.isGiven(queen))
                drawQueen(queen, queen == position.attacker ? C64Colour::White : C64Colour::Black,
                          qRound(fall));
        }
    }

private:
    QRect rectOf(Square square) const
    {
        const Square shown = m_scene.convention.orient(square);
        const int margin = (C64Screen::inner.height() - m_side * m_scene.puzzle.size()) / 2;
        const int digits = m_scene.puzzle.size() > 9 ? 2 : 1;
        const QPoint corner = m_scene.showsCoordinates
                                  ? QPoint(std::max(margin + 1, digits * smallCell.width()),
                                           std::max(margin, smallCell.height() + 1))
                                  : QPoint(margin, margin);
        return {corner + QPoint(shown.column, shown.row) * m_side, QSize(m_side, m_side)};
    }

    void drawLabel(int line, bool isLeft, const QString &label, C64Colour colour)
    {
        const int width = static_cast<int>(label.size()) * smallCell.width();
        const int middle = line * m_side + m_side / 2;
        QPoint at = rectOf({}).topLeft()
                    + (isLeft ? QPoint(-width, middle - smallCell.height() / 2)
                              : QPoint(middle - width / 2, -smallCell.height()));
        for (const QChar character : label) {
            m_screen.shape(*pixelShape(QString("small") + character), at, 1, colour);
            at.rx() += smallCell.width();
        }
    }

    void drawCoordinates(std::optional<int> currentRow)
    {
        const SquareNames names = m_scene.names();
        const bool byRows = m_scene.convention.byRows();
        // Where labels would touch, every second one is left out.
        const int stride = m_side > 2 * smallCell.width() + 1 ? 1 : 2;
        for (int line = 0; line < m_scene.puzzle.size(); line += stride) {
            drawLabel(line, byRows, names.rowLabel(line),
                      line == currentRow ? C64Colour::Yellow : C64Colour::Cyan);
            drawLabel(line, !byRows, names.columnLabel(line), C64Colour::Cyan);
        }
    }

    QPoint centreOf(Square square) const
    {
        return rectOf(square).topLeft() + QPoint(m_side / 2, m_side / 2);
    }

    void outline(const QRect &rect, C64Colour colour)
    {
        const int width = m_thickness;
        m_screen.fill({rect.left(), rect.top(), rect.width(), width}, colour);
        m_screen.fill({rect.left(), rect.bottom() + 1 - width, rect.width(), width}, colour);
        m_screen.fill({rect.left(), rect.top(), width, rect.height()}, colour);
        m_screen.fill({rect.right() + 1 - width, rect.top(), width, rect.height()}, colour);
    }

    void drawSquares(const Position &position)
    {
        for (int row = 0; row < m_scene.puzzle.size(); ++row) {
            for (int column = 0; column < m_scene.puzzle.size(); ++column) {
                C64Colour colour =
                    (row + column) % 2 == 0 ? C64Colour::LightGrey : C64Colour::LightBlue;
                if (m_scene.puzzle.isBlocked({row, column}))
                    colour = C64Colour::DarkGrey;
                else if (position.event == Event::Solution && position.hasQueenOn({row, column}))
                    colour = C64Colour::LightGreen;
                m_screen.fill(rectOf({row, column}), colour);
            }
        }
        const QPoint arm(std::max(1, m_side / 7), std::max(1, m_side / 7));
        for (const auto &[square, outcome] : position.tried) {

            const QPoint centre = centreOf(square);
            m_screen.line(centre - arm, centre + arm, m_thickness, C64Colour::Blue);
            m_screen.line(centre - QPoint(arm.x(), -arm.y()), centre + QPoint(arm.x(), -arm.y()),
                          m_thickness, C64Colour::Blue);
        }
        for (const Strike &strike : position.strikes) {
            const QPoint centre = centreOf(strike.square);
            if (strike.square.row == position.emptyRow)
                m_screen.fill(rectOf(strike.square), C64Colour::Yellow);
            if (strike.attacker)
                m_screen.line(centre + 2 * QPoint(-arm.x(), arm.y()),
                              centre + 2 * QPoint(arm.x(), -arm.y()), m_thickness,
                              C64Colour::DarkGrey);
            else
                outline(QRect(centre - arm, centre + arm), C64Colour::Blue);
        }
        const bool hasDots = m_scene.showsAttacked && !position.method.usesSquaresLeft();
        for (const Square square : hasDots ? position.attacked : std::vector<Square>())
            m_screen.line(centreOf(square), centreOf(square), m_thickness, C64Colour::DarkGrey);
    }

    void drawQueen(Square square, C64Colour colour, int height = 0)
    {
        const int pixels = m_side >= 24 ? 12 : queenPixelsFor(m_side);
        const int scale = m_side / pixels;
        const int inset = (m_side - pixels * scale) / 2;
        m_screen.shape(pixelQueen(pixels), rectOf(square).topLeft() + QPoint(inset, inset - height),
                       scale, colour);
    }

    C64Screen &m_screen;
    const Scene &m_scene;
    int m_side;
    int m_thickness;
};

void printSentence(C64Screen &screen, const Scene &scene, const Position &position)
{
    const Sentence sentence = Narrator(scene.puzzle, scene.convention).describe(position);
    int row = firstSentenceRow;
    for (const QString &line : c64Wrapped(sentence.headline, textColumns))
        screen.print(textColumn, row++, line,
                     position.event == Event::Solution ? C64Colour::LightGreen : C64Colour::Yellow);
    // Whole sentences go before one is cut short.
    QString text = sentence.detail;
    while (row + c64Wrapped(text, textColumns).size() > firstCounterRow && text.contains(". "))
        text.truncate(text.lastIndexOf(". ") + 1);
    const QStringList detail = c64Wrapped(text, textColumns);
    if (row + detail.size() + 1 < firstCounterRow)
        ++row;
    for (const QString &line : detail.mid(0, firstCounterRow - row))
        screen.print(textColumn, row++, line);
}

void printCounters(C64Screen &screen, const Position &position, const C64Facts &facts)
{
    const auto count = [](Count value) { return QString::number(value); };
    using Row = std::pair<QString, QString>;
    std::array<Row, 4> rows{{{Text::tr("Solutions"), count(position.counters.solutions)},
                             {Text::tr("Tried"), count(position.counters.tried)},
                             {Text::tr("Placed"), count(position.counters.placed)},
                             {Text::tr("Removed"), count(position.counters.removed)}}};
    if (facts.reading) {
        rows[1] = {"BACKTRACKS", count(facts.reading->backtracks)};
        rows[2] = {"LOOPS", count(facts.reading->loops)};
        rows[3] = {"TIME (MINUTES)",
                   QString::fromStdString(c64::minutes(facts.reading->seconds)).trimmed()};
    }
    int row = firstCounterRow;
    for (const auto &[name, value] : rows) {
        screen.print(textColumn, row++, name, C64Colour::Cyan);
        screen.print(textColumn, row++, value);
    }
}

} // namespace

C64Screen drawC64Graphics(const Scene &scene, const Frame &frame, const C64Facts &facts)
{
    C64Screen screen;
    PixelBoard(screen, scene).draw(frame);
    //: The title of the C64 screen. Each word on that screen has room for 15 letters.
    const QString title = Text::tr("%1-queens").arg(scene.puzzle.size());
    screen.print(textColumn, 0, (' ' + title).leftJustified(textColumns), C64Colour::Cyan, true);
    if (scene.showsSentence)
        printSentence(screen, scene, frame.after);
    printCounters(screen, frame.after, facts);
    return screen;
}

} // namespace nqueens
