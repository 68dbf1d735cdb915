#include "features/lessons/slideeditor.h"

#include "widgets/focus.h"
#include <QFormLayout>

namespace nqueens {

SlideEditor::SlideEditor(LessonStage &stage, const QList<Feature> &features, QWidget *parent)
    : QDialog(parent), m_player(stage.lesson()), m_deck(new SlideDeck(stage, features, this)),
      m_title(new QLineEdit), m_strip(new SlideStrip(m_player, *m_deck)), m_preview(new PictureBox),
      m_crowded(makeNote(
          tr("The back of a room cannot read all this. Shorten the note, or close a pane."))),
      m_text(new QPlainTextEdit), m_cue(new QPlainTextEdit), m_approach(makeChoice("noteApproach")),
      m_markdown(
          makeCheckBox("noteMarkdown", tr("Formatting"),
                       tr("Show **bold**, *italics*, `code` and lists that begin with - or 1.")))
{
    setWindowTitle(tr("Slides"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setObjectName("titleField");
    m_title->setPlaceholderText(tr("The lesson's title"));
    describe(*m_title, tr("Title"), tr("The lesson's title"));
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(160, 90);
    m_crowded->setObjectName("crowded");
    m_crowded->setForegroundRole(QPalette::BrightText);

    auto *side = new QVBoxLayout;
    side->addWidget(m_preview, 1);
    side->addWidget(m_crowded);
    side->addLayout(makeFields());
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_title, 0, 0, 1, 2);
    layout->addWidget(m_strip, 1, 0);
    layout->addLayout(side, 1, 1);
    layout->addLayout(makeButtons(), 2, 0, 1, 2);

    connect(m_title, &QLineEdit::textEdited, &m_player, &LessonPlayer::setTitle);
    connect(m_strip, &QListWidget::currentRowChanged, this, [this] {
        m_player.endTyping();
        if (chosen() >= 0)
            m_player.goToNote(chosen());
    });
    connect(m_strip, &SlideStrip::moveRequested, this, &SlideEditor::reorder);
    connect(&m_player, &LessonPlayer::changed, this, &SlideEditor::followLesson);
    connect(m_deck, &SlideDeck::changed, this, &SlideEditor::followLesson);
    followLesson();
    choose(m_player.currentNote().value_or(0));
    orderTabs({this});
    m_strip->setFocus();
    resize(QSize(820, 640).boundedTo(parent->size() - QSize(20, 20)));
}

QLayout *SlideEditor::makeFields()
{
    m_text->setObjectName("noteText");
    m_text->setPlaceholderText(
        tr("Go to a step in the window, and press Ctrl+T to write a note there."));
    describe(*m_text, tr("Text"), tr("The text of the chosen note"));
    m_cue->setObjectName("noteCue");
    m_cue->setPlaceholderText(tr("Only you see this, on your own screen."));
    describe(*m_cue, tr("Cue"), tr("A reminder for the speaker, which is in no export"));
    m_approach->addItems(
        {tr("As suits the distance"), tr("Step by step"), tr("By playing"), tr("At once")});
    describe(*m_approach, tr("Clicker"), tr("How PageDown gets to this note"));

    auto *form = new QFormLayout;
    for (const auto &[field, words] :
         {std::pair(m_text, &Note::text), std::pair(m_cue, &Note::cue)}) {
        field->setTabChangesFocus(true);
        field->setFixedHeight(fontMetrics().lineSpacing() * (field == m_text ? 4 : 2) + 12);
        form->addRow(makeLabel(field->accessibleName()), field);
        connect(field, &QPlainTextEdit::textChanged, this, [this, typed = field, part = words] {
            edit([&](Note &note) { note.*part = typed->toPlainText(); });
        });
    }
    form->addRow(makeLabel(m_approach->accessibleName()), makeRow({m_approach, m_markdown}));
    connect(m_approach, &QComboBox::activated, this, [this](int entry) {
        edit([entry](Note &note) { note.approach = static_cast<Approach>(entry); });
    });
    connect(m_markdown, &QCheckBox::clicked, this,
            [this](bool on) { edit([on](Note &note) { note.isMarkdown = on; }); });
    return form;
}

QLayout *SlideEditor::makeButtons()
{
    m_up = makeButton({"noteUp",
                       tr("Earlier"),
                       tr("Show this note before the one above"),
                       {Qt::ALT | Qt::Key_Up}},
                      [this] { reorder(chosen(), chosen() - 1); });
    m_down = makeButton({"noteDown",
                         tr("Later"),
                         tr("Show this note after the one below"),
                         {Qt::ALT | Qt::Key_Down}},
                        [this] { reorder(chosen(), chosen() + 1); });
    m_delete = makeButton({"noteDelete",
                           tr("Delete"),
                           tr("Take this note out of the lesson"),
                           {QKeySequence::Delete}},
                          [this] { m_player.removeNote(chosen()); });
    m_retake =
        makeButton({"noteRetake", tr("Use the window's view"),
                    tr("Show this note with the panes and the view that the window has now")},
                   [this] { m_player.retakeView(chosen()); });
    m_undo = makeButton({"noteUndo",
                         tr("Undo"),
                         tr("Take back the last change to the notes"),
                         {QKeySequence::Undo}},
                        [this] { m_player.undo(); });
    m_redo = makeButton({"noteRedo",
                         tr("Redo"),
                         tr("Make the change again"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                        [this] { m_player.redo(); });
    auto *row = new QHBoxLayout;
    for (QToolButton *button : {m_up, m_down, m_delete, m_retake, m_undo, m_redo})
        row->addWidget(button);
    row->insertStretch(row->indexOf(m_undo));
    return row;
}

// Selects the slide in the strip, and leaves the window where it is.
void SlideEditor::choose(qsizetype note)
{
    const QSignalBlocker quiet(m_strip);
    m_strip->setCurrentRow(static_cast<int>(note));
    showChosen();
}

void SlideEditor::reorder(qsizetype from, qsizetype to)
{
    m_player.moveNote(from, to);
    choose(to);
}

void SlideEditor::edit(const std::function<void(Note &)> &change)
{
    if (chosen() >= 0)
        m_player.editNote(chosen(), change);
}

void SlideEditor::followLesson()
{
    if (m_title->text() != m_player.lesson().title)
        m_title->setText(m_player.lesson().title);
    m_strip->followLesson();
    // In the window, the teacher may have gone to another note.
    if (const std::optional<qsizetype> current = m_player.currentNote();
        current && !isActiveWindow() && current != chosen())
        choose(*current);
    showChosen();
}

void SlideEditor::showChosen()
{
    const QList<Note> &notes = m_player.lesson().notes;
    const qsizetype at = chosen();
    const Note note = notes.value(at);
    for (const auto &[field, words] : {std::pair(m_text, note.text), std::pair(m_cue, note.cue)}) {
        const QSignalBlocker quiet(field);
        if (words != field->toPlainText())
            field->setPlainText(words);
    }
    m_approach->setCurrentIndex(static_cast<int>(note.approach));
    m_markdown->setChecked(note.isMarkdown);
    const SlideDeck::Picture picture = m_deck->pictureOf(at);
    if (picture.image.cacheKey() != m_preview->picture().cacheKey())
        m_preview->setPicture(picture.image);
    m_crowded->setVisible(!picture.isReadable);

    for (QWidget *field : QList<QWidget *>{m_text, m_cue, m_approach, m_markdown})
        field->setEnabled(at >= 0);
    m_up->defaultAction()->setEnabled(at > 0);
    m_down->defaultAction()->setEnabled(at >= 0 && at + 1 < notes.size());
    m_delete->defaultAction()->setEnabled(at >= 0);
    m_retake->defaultAction()->setEnabled(at >= 0);
    m_undo->defaultAction()->setEnabled(m_player.history().canUndo());
    m_redo->defaultAction()->setEnabled(m_player.history().canRedo());
}

} // namespace nqueens
