#include "features/lessons/notebar.h"

#include "core/language.h"
#include "core/numbers.h"

#include <QGridLayout>
#include <QTextEdit>

#include <cmath>

namespace nqueens {
namespace {

constexpr int leastLines = 2;
constexpr int mostLines = 4;
// A long note first gets smaller type, and only then a scroll bar.
constexpr double leastShrink = 0.7;
// Laying out more would stall the window. The editor and the file keep the whole text.
constexpr qsizetype mostShownCharacters = 5000;

int linesFor(const QString &text, double charactersPerLine)
{
    int lines = 0;
    for (const QStringView paragraph : QStringView(text).left(mostShownCharacters).tokenize(u'\n'))
        lines += std::max(1, static_cast<int>(std::ceil(static_cast<double>(paragraph.size())
                                                        / charactersPerLine)));
    return lines;
}

} // namespace

NoteBar::NoteBar(LessonStage &stage, const Menus &menus)
    : m_stage(stage), m_text(new QTextEdit), m_place(makeLabel()), m_convention(makeNote())
{
    m_text->setObjectName("note");
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::NoTextInteraction);
    m_text->setAcceptDrops(false);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->document()->setDocumentMargin(0);
    m_text->setAccessibleName(tr("Note"));
    m_place->setForegroundRole(QPalette::PlaceholderText);
    m_place->setAlignment(Qt::AlignCenter);
    m_convention->setObjectName("borrowedConvention");

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(14, 7, 6, 7);
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(0, 1);
    int column = 0;
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_text, makeButton(menus.action("previousNote"), Qt::ToolButtonIconOnly), m_place,
             makeButton(menus.action("nextNote"), Qt::ToolButtonIconOnly),
             makeButton({"hideNote", tr("Hide"), tr("Put the lesson's notes away"), {}, "close"},
                        [&stage] { stage.lesson().putAway(); })})
        layout->addWidget(widget, 0, column++);
    m_convention->hide();
    m_convention->setContentsMargins(0, 4, 0, 4);

    connect(&stage.lesson(), &LessonPlayer::changed, this, &NoteBar::refresh);
    stage.view.watch({&setting::isAtWork}, this, [this] { refresh(); });
    connect(&stage.appearance, &Appearance::changed, this, [this] {
        m_shown.clear();
        refresh();
    });
    m_font = font();
    m_font.setPixelSize(fontMetrics().height() + 1);
    refresh();
}

QWidget *NoteBar::message() const
{
    return m_convention;
}

QString NoteBar::wordsBetweenNotes() const
{
    const LessonPlayer &player = m_stage.lesson();
    const std::optional<qsizetype> next = player.nextNote();
    if (!next)
        return tr("The lesson has no further note.");
    const Note &note = player.lesson().notes[*next];
    const Transports::Own *own =
        m_stage.transports.ownOf(player.lesson().viewOf(*next)[setting::page]);
    if (own != m_stage.transports.ownInView())
        return tr("The next note is on another page.");
    if (own != nullptr && !player.isHere(*next))
        return own->nextNoteIsElsewhere;
    const int size = player.lesson().puzzleOf(note).size();
    return size == m_stage.playback.puzzle().size()
               ? tr("The next note is at step %1.").arg(formatCount(note.step))
               : tr("The next note is on the board of size %1.").arg(size);
}

QString NoteBar::borrowedConvention() const
{
    const Convention convention = m_stage.playback.convention();
    const std::array byRows{tr("This lesson has changed the convention to rows from 1."),
                            tr("This lesson has changed the convention to rows from 0."),
                            tr("This lesson has changed the convention to chess ranks.")};
    const std::array byColumns{tr("This lesson has changed the convention to columns from 1."),
                               tr("This lesson has changed the convention to columns from 0."),
                               tr("This lesson has changed the convention to chess files.")};
    return inTurn(
        {(convention.byRows() ? byRows : byColumns)[static_cast<std::size_t>(convention.numbering)],
         tr("Yours comes back when you close the notes.")});
}

void NoteBar::refresh()
{
    const LessonPlayer &player = m_stage.lesson();
    const bool isShown = player.isUnderWay() && !m_stage.view[setting::isAtWork];
    if (parentWidget() != nullptr)
        parentWidget()->setVisible(isShown);
    if (!isShown) {
        m_borrowedAt.reset();
        m_convention->hide();
        return;
    }

    const QList<Note> &notes = player.lesson().notes;
    const std::optional<qsizetype> current = player.currentNote();
    const QString place = tr("%1 of %2");
    m_place->setText(current ? place.arg(*current + 1).arg(notes.size()) : QString());
    m_place->setFixedWidth(
        m_place->fontMetrics().horizontalAdvance(place.arg(notes.size()).arg(notes.size())) + 8);
    // A borrowed convention is announced once, with the note that changed it.
    const QString borrowed = player.hasBorrowedConvention() ? borrowedConvention() : QString();
    if (borrowed != m_convention->text() || !m_borrowedAt)
        m_borrowedAt = current;
    m_convention->setText(borrowed);
    m_convention->setVisible(!borrowed.isEmpty() && current == m_borrowedAt);

    const QString text =
        current ? notes[*current].text.left(mostShownCharacters) : wordsBetweenNotes();
    if (text == m_shown && notes == m_fitted)
        return;
    m_shown = text;
    m_fitted = notes;
    QPalette colours;
    // The widget's own palette follows a change of theme only later.
    const Theme &theme = m_stage.appearance.theme();
    colours.setColor(QPalette::Text, current ? theme.text : theme.mutedText);
    m_text->setPalette(colours);
    m_text->setCurrentCharFormat({});
    if (current && notes[*current].isMarkdown)
        m_text->setHtml("<div style='white-space:pre-wrap'>" + RichText::fromMarkdown(text).html()
                        + "</div>");
    else
        m_text->setPlainText(text);
    m_text->setAccessibleDescription(m_text->toPlainText());
    fitText();
}

void NoteBar::fitText()
{
    const QFontMetricsF metrics(m_font);
    const double width = std::max(100, m_text->width());
    // Somewhat narrower than the average letter, since spaces are among them.
    const double charactersPerLine = width / (0.5 * m_font.pixelSize());
    int lines = leastLines;
    for (const Note &note : std::as_const(m_fitted))
        lines = std::max(lines, linesFor(note.text, charactersPerLine));
    m_text->setFixedHeight(qCeil(std::min(lines, mostLines) * std::ceil(metrics.lineSpacing()))
                           + 2);

    QTextDocument trial;
    trial.setDocumentMargin(0);
    trial.setPlainText(m_shown);
    trial.setTextWidth(width);
    QFont fitting = m_font;
    for (trial.setDefaultFont(fitting); trial.size().height() > m_text->height()
                                        && fitting.pixelSize() > leastShrink * m_font.pixelSize();
         trial.setDefaultFont(fitting))
        fitting.setPixelSize(fitting.pixelSize() - 1);
    m_text->setFont(fitting);
}

void NoteBar::resizeEvent(QResizeEvent *)
{
    fitText();
}

} // namespace nqueens
