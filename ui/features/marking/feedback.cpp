#include "features/marking/feedback.h"

#include "core/numbers.h"
#include "core/outputfile.h"
#include "features/marking/diagnosis.h"
#include "features/marking/zipfile.h"
#include "output/pages.h"
#include "show/boardcanvas.h"
#include "show/boardlayout.h"

#include "core/text.h"
#include "show/prose.h"
#include <QBuffer>

namespace nqueens {
namespace {

using Kind = Marking::Board::Kind;

constexpr double feedbackMargin = 46;
constexpr double captionHeight = 22;
constexpr int boardsInRow = 3;

QString sampleCaption(const Marking::Board &sample)
{
    switch (sample.kind) {
    case Kind::Invalid:
        return Text::tr("✗ Line %1: wrong").arg(sample.line);
    case Kind::Doubtful:
        return Text::tr("? Line %1: unclear").arg(sample.line);
    case Kind::Repeat:
        return Text::tr("✗ Line %1: repeat").arg(sample.line);
    case Kind::Missing:
        return Text::tr("✗ Missing");
    case Kind::Right:
        break;
    }
    return Text::tr("✓ Line %1: right").arg(sample.line);
}

QString taskOf(const MarkingRules &rules, int size)
{
    const std::array tasks{
        QT_TRANSLATE_N_NOOP("Text", "%1 {queen|queens}: solutions"),
        QT_TRANSLATE_N_NOOP("Text", "%1 {queen|queens}: every solution"),
        QT_TRANSLATE_N_NOOP("Text", "%1 {queen|queens}: a solution as the last board"),
        QT_TRANSLATE_N_NOOP("Text", "%1 {queen|queens}: the number of solutions")};
    return plural(Text::tr, tasks[static_cast<std::size_t>(rules.demand)],
                  size > 0 ? size : maxSize)
        .arg(size > 0 ? QString::number(size) : "N");
}

// Paints one student's page from the top down.
class FeedbackPage
{
public:
    FeedbackPage(QPainter &painter, const QSizeF &paper, const Gradebook &book, const Grade &grade)
        : m_painter(painter), m_book(book), m_grade(grade),
          m_free(QRectF({}, paper).adjusted(feedbackMargin, feedbackMargin, -feedbackMargin,
                                            -feedbackMargin))
    {}

    void paint()
    {
        const Marking &marking = m_grade.marking;
        const int size = m_book.rules.puzzle ? m_book.rules.puzzle->size() : marking.size;
        write(m_grade.student, sizedFont(22, QFont::Bold), m_theme.text);
        write(taskOf(m_book.rules, size), sizedFont(12), m_theme.mutedText);
        paintVerdict();
        if (!m_grade.ruling.comment.trimmed().isEmpty()) {
            write(Text::tr("From your teacher"), sizedFont(12, QFont::Bold), m_theme.text);
            write(m_grade.ruling.comment.trimmed(), sizedFont(13), m_theme.text);
            m_painter.setPen(QPen(m_theme.border, 0.8));
            m_painter.drawLine(QLineF(m_free.topLeft(), m_free.topRight()).translated(0, 4));
            m_free.setTop(m_free.top() + 16);
        }
        if (!m_grade.files.isEmpty())
            write(Text::tr("Files: %1").arg(m_grade.files.mid(0, 6).join(", ")), sizedFont(10),
                  m_theme.mutedText);
        if (const std::optional<Diagnosis> diagnosis = m_grade.diagnosis())
            write(adviceFor(*diagnosis), sizedFont(12, QFont::DemiBold), m_theme.text);
        if (m_grade.isOverruled())
            return;
        if (marking.verdict == Verdict::Correct && m_book.rules.demand == Demand::AllSolutions)
            write(Text::tr("Every solution is there, and no board is wrong."), sizedFont(12),
                  m_theme.text);
        for (const QString &problem : marking.problems)
            write(problem, sizedFont(11), m_theme.text);
        paintSamples();
    }

private:
    // In smaller type, if it would run off the page.
    void write(const QString &text, QFont font, const QColor &colour)
    {
        // Names and comments come in scripts whose letters join.
        if (std::ranges::any_of(text,
                                [](QChar each) { return each.script() > QChar::Script_Cyrillic; }))
            font.setStyleStrategy(QFont::PreferDefault);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        const auto heightIn = [&](const QFont &candidate) {
            m_painter.setFont(candidate);
            return m_painter.boundingRect(m_free, text, wrapping).height();
        };
        if (m_free.height() < font.pixelSize())
            return;
        while (heightIn(font) > m_free.height() && font.pixelSize() > 5)
            font.setPixelSize(font.pixelSize() - 1);
        const double height = heightIn(font);
        m_painter.setPen(colour);
        m_painter.drawText(m_free, text, wrapping);
        m_free.setTop(m_free.top() + height + 7);
    }

    void paintVerdict()
    {
        const Verdict verdict = m_grade.verdict();
        const QRectF band(m_free.left(), m_free.top() + 4, m_free.width(), 42);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(softColourOf(verdict, m_theme));
        m_painter.drawRoundedRect(band, 6, 6);
        const QRectF inside = band.adjusted(14, 0, -14, 0);
        m_painter.setPen(colourOf(verdict, m_theme));
        drawFittedText(m_painter, inside, symbolOf(verdict) + ' ' + nameOf(verdict),
                       sizedFont(17, QFont::Bold), Qt::AlignLeft | Qt::AlignVCenter);
        const std::optional<double> points = m_grade.points(m_book.fullPoints);
        drawFittedText(m_painter, inside,
                       points ? Text::tr("Points: %1 of %2")
                                    .arg(formatDecimal(*points), formatDecimal(m_book.fullPoints))
                              : Text::tr("No points yet"),
                       sizedFont(14, QFont::DemiBold), Qt::AlignRight | Qt::AlignVCenter);
        m_free.setTop(band.bottom() + 16);
    }

    // A row of each kind, or two of a right answer, as far as there is room.
    void paintSamples()
    {
        const double width = m_free.width() / boardsInRow;
        const QSizeF cell(width, sampleHeight(width));
        const int most = boardsInRow * (m_grade.marking.verdict == Verdict::Correct ? 2 : 1);
        std::map<Kind, int> shown;
        int place = 0;
        for (const Marking::Board &sample : m_grade.marking.samples) {
            const int row = place / boardsInRow;
            const QRectF area(
                m_free.topLeft() + QPointF(place % boardsInRow * width, row * cell.height()), cell);
            if (++shown[sample.kind] > most || area.bottom() > m_free.bottom())
                continue;
            paintSample(m_painter, area, m_grade.marking, sample, m_book.rules, m_theme);
            ++place;
        }
    }

    QPainter &m_painter;
    const Gradebook &m_book;
    const Grade &m_grade;
    const Theme &m_theme = Theme::named("light");
    QRectF m_free;
};

} // namespace

void paintSample(QPainter &painter, const QRectF &area, const Marking &marking,
                 const Marking::Board &sample, const MarkingRules &rules, const Theme &theme)
{
    const Scene scene{rules.puzzle.value_or(Puzzle(std::clamp(marking.size, 1, maxSize))),
                      {Fill::Rows, marking.numbering},
                      &theme};
    constexpr double gutter = 19;
    const double side = area.width() - gutter - 8;
    BoardLayout layout;
    layout.gutter = gutter;
    layout.board = {area.left() + gutter, area.top() + gutter, side, side};
    paintCoordinates(painter, layout, scene);
    painter.setPen(colourOf(sample.kind == Kind::Right      ? Verdict::Correct
                            : sample.kind == Kind::Doubtful ? Verdict::Unreadable
                                                            : Verdict::Wrong,
                            theme));
    drawFittedText(painter, {layout.board.bottomLeft(), QSizeF(side, captionHeight)},
                   sampleCaption(sample), sizedFont(12, QFont::DemiBold));

    BoardCanvas canvas(painter, layout.board, scene);
    canvas.drawBoard();
    canvas.drawConflicts(sample.conflicts);
    for (const Square queen : sample.queens)
        canvas.drawQueen(queen, sample.kind == Kind::Missing ? theme.mark : theme.queen);
}

double sampleHeight(double width)
{
    return width + captionHeight - 6;
}

QColor colourOf(Verdict verdict, const Theme &theme)
{
    return verdict == Verdict::Correct  ? theme.solution
           : verdict == Verdict::Wrong  ? theme.attack
           : verdict == Verdict::Graded ? theme.text
                                        : theme.accent;
}

QColor softColourOf(Verdict verdict, const Theme &theme)
{
    return verdict == Verdict::Correct  ? theme.solutionSoft
           : verdict == Verdict::Wrong  ? theme.attackSoft
           : verdict == Verdict::Graded ? theme.border
                                        : theme.accentSoft;
}

QStringList warningsOnOpenCases(const Gradebook &book)
{
    const qsizetype open = book.count(Verdict::Unreadable);
    if (open == 0)
        return {};
    return {
        plural(Text::tr,
               QT_TRANSLATE_N_NOOP(
                   "Text",
                   "%# {student still needs|students still need} a look, and will have no points."),
               open)};
}

QStringList warningsOnFeedback(const Gradebook &book)
{
    QStringList warnings = warningsOnOpenCases(book);
    if (book.isFromCanvas())
        warnings << Text::tr(
            "Canvas would show each page under the name of the student's own file, such as "
            "out.txt. Hand the pages out another way, such as attached to a comment.");
    return warnings;
}

void writeFeedback(const Gradebook &book, const QString &path, const Task &task)
{
    OutputFile output(path);
    const QSizeF paper = localPaper().size(QPageSize::Point);
    QList<std::pair<QString, QByteArray>> files;
    QHash<QString, int> uses;
    for (const Grade &grade : book.grades) {
        task.report(static_cast<double>(files.size()) / static_cast<double>(book.grades.size()));
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        writePdf(
            {Text::tr("Feedback for %1").arg(grade.student), paper, Qt::white, 1,
             [&](QPainter &painter, int) { FeedbackPage(painter, paper, book, grade).paint(); }},
            pdf, task.quiet());
        // Two downloads can each have a student of one name, and Windows ignores its case.
        QString name = grade.feedbackName;
        if (const int use = ++uses[name.toCaseFolded()]; use > 1)
            name.insert(name.lastIndexOf('.'), '-' + QString::number(use));
        files.emplace_back(name, pdf.data());
    }
    output.write(zipOf(files));
    output.commit();
}

} // namespace nqueens
