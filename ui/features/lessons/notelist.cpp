#include "features/lessons/notelist.h"

#include "core/numbers.h"
#include "widgets/controls.h"
#include "widgets/focus.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace nqueens {
namespace {

constexpr qsizetype longestExcerpt = 200;

} // namespace

NoteList::NoteList(LessonPlayer &player, QWidget *parent)
    : QDialog(parent), m_player(player), m_title(new QLineEdit), m_table(new QTreeWidget),
      m_text(new QPlainTextEdit)
{
    setWindowTitle(tr("All notes"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setObjectName("titleField");
    m_title->setPlaceholderText(tr("The lesson's title"));
    describe(*m_title, tr("Title"), tr("The lesson's title"));
    m_table->setHeaderLabels({tr("Size"), tr("Step"), tr("Note")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_table->setAccessibleName(tr("Notes"));
    m_table->setAccessibleDescription(tr("In the order in which the lesson shows them"));
    m_text->setObjectName("noteText");
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(
        tr("Go to a step in the window, and press Ctrl+T to write a note there."));
    describe(*m_text, tr("Text"), tr("The text of the chosen note"));

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_table, 5);
    layout->addLayout(makeButtons());
    layout->addWidget(m_text, 2);

    connect(m_title, &QLineEdit::textEdited, &player, &LessonPlayer::setTitle);
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_player.editNote(chosen(), m_text->toPlainText()); });
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this] {
        m_player.endTyping();
        if (chosen() >= 0)
            m_player.goToNote(chosen());
    });
    connect(&player, &LessonPlayer::changed, this, &NoteList::followLesson);
    followLesson();
    choose(player.currentNote().value_or(0));
    orderTabs({this});
    m_table->setFocus();
    resize(QSize(640, 520).boundedTo(parent->size() - QSize(20, 20)));
}

QLayout *NoteList::makeButtons()
{
    m_up = makeButton({"noteUp",
                       tr("Earlier"),
                       tr("Show this note before the one above"),
                       {Qt::ALT | Qt::Key_Up}},
                      [this] { moveBy(-1); });
    m_down = makeButton({"noteDown",
                         tr("Later"),
                         tr("Show this note after the one below"),
                         {Qt::ALT | Qt::Key_Down}},
                        [this] { moveBy(1); });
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

qsizetype NoteList::chosen() const
{
    return m_table->indexOfTopLevelItem(m_table->currentItem());
}

// Selects the note in the list, and leaves the window where it is.
void NoteList::choose(qsizetype note)
{
    const QSignalBlocker quiet(m_table);
    m_table->setCurrentItem(
        m_table->topLevelItem(static_cast<int>(std::min(note, m_listed.size() - 1))));
    showChosen();
}

void NoteList::moveBy(int places)
{
    const qsizetype to = chosen() + places;
    m_player.moveNote(chosen(), to);
    choose(to);
}

void NoteList::followLesson()
{
    const Lesson &lesson = m_player.lesson();
    if (m_title->text() != lesson.title)
        m_title->setText(lesson.title);
    if (m_listed != lesson.notes) {
        const qsizetype before = std::max<qsizetype>(chosen(), 0);
        const QSignalBlocker quiet(m_table);
        m_listed = lesson.notes;
        while (m_table->topLevelItemCount() > m_listed.size())
            delete m_table->topLevelItem(m_table->topLevelItemCount() - 1);
        for (int at = 0; at < m_listed.size(); ++at) {
            const Note &note = m_listed.at(at);
            QTreeWidgetItem *row = at < m_table->topLevelItemCount() ? m_table->topLevelItem(at)
                                                                     : new QTreeWidgetItem(m_table);
            row->setText(0, QString::number(lesson.puzzleOf(note).size()));
            row->setText(1, formatCount(note.step));
            row->setText(2, note.text.left(longestExcerpt).simplified());
        }
        choose(before);
    }
    // In the window, the teacher may have gone to another note.
    if (const std::optional<qsizetype> current = m_player.currentNote();
        current && !isActiveWindow() && current != chosen())
        choose(*current);
    showChosen();
}

void NoteList::showChosen()
{
    const qsizetype note = chosen();
    const QSignalBlocker quiet(m_text);
    if (const QString text = m_listed.value(note).text; text != m_text->toPlainText())
        m_text->setPlainText(text);
    m_text->setEnabled(note >= 0);
    m_up->defaultAction()->setEnabled(note > 0);
    m_down->defaultAction()->setEnabled(note >= 0 && note + 1 < m_listed.size());
    m_delete->defaultAction()->setEnabled(note >= 0);
    m_retake->defaultAction()->setEnabled(note >= 0);
    m_undo->defaultAction()->setEnabled(m_player.history().canUndo());
    m_redo->defaultAction()->setEnabled(m_player.history().canRedo());
}

} // namespace nqueens
