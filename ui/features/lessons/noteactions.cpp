#include "features/lessons/noteactions.h"

#include "core/numbers.h"
#include "features/lessons/slideeditor.h"
#include "widgets/prompts.h"

#include <QInputDialog>
#include <QPlainTextEdit>
#include <QShortcut>

namespace nqueens {
namespace {

QInputDialog *makeInput(QWidget *parent, const QString &title, const QString &label,
                        const QString &text)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    // In a note, Enter starts a new line.
    new QShortcut(Qt::CTRL | Qt::Key_Return, dialog, dialog, &QDialog::accept);
    return dialog;
}

} // namespace

NoteActions::NoteActions(LessonStage &stage, QList<Feature> features, MenuPlace menu,
                         QWidget *window)
    : QObject(window), m_stage(stage), m_features(std::move(features)), m_player(stage.lesson()),
      m_window(window)
{
    m_previous = addCommand(menu,
                            {"previousNote",
                             tr("Pre&vious note"),
                             tr("Go to the lesson's previous note"),
                             {Qt::SHIFT | Qt::Key_N},
                             "step-back"},
                            [this] { m_player.goToNote(m_player.previousNote().value_or(0)); });
    m_next = addCommand(
        menu,
        {"nextNote", tr("&Next note"), tr("Go to the lesson's next note"), {Qt::Key_N}, "step-on"},
        [this] { m_player.goToNote(m_player.nextNote().value_or(0)); });
    addCommand(menu,
               {"addNote",
                tr("&Add a note…"),
                tr("Write a new note for what the window shows"),
                {Qt::CTRL | Qt::Key_T}},
               [this] { addNote(); });
    m_edit = addCommand(menu,
                        {"editNote",
                         tr("&Edit this note…"),
                         tr("Change the text of the note that is showing"),
                         {Qt::Key_F2}},
                        [this] { askForText(m_player.currentNote()); });
    m_remove = addCommand(menu,
                          {"removeNote", tr("&Remove this note"),
                           tr("Take the note that is showing out of the lesson")},
                          [this] { askToRemove(); });
    addCommand(menu,
               {"listNotes",
                tr("Slides and n&otes…"),
                tr("Edit, reorder and delete the lesson's notes"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
               [this] { showEditor(); });
    addCommand(menu, {"lessonTitle", tr("Lesson &title…"), tr("Name the lesson")},
               [this] { askForTitle(); });
    connect(&m_player, &LessonPlayer::changed, this, &NoteActions::refresh);
    refresh();
}

void NoteActions::addNote()
{
    if (!m_player.canNoteHere()) {
        const bool isOtherOrder = m_player.lesson().puzzleOfSize(m_stage.playback.puzzle().size())
                                  == m_stage.playback.puzzle();
        showProblem(m_window, m_stage.playback.search()->method().hasOpening()
                                  ? tr("A lesson cannot keep a search from your own queens. Choose "
                                       "a method first, or set them up as a puzzle.")
                              : isOtherOrder
                                  ? tr("This lesson's notes are for the other order of search. "
                                       "Switch back under View, Convention to add one.")
                                  : tr("This board is not the lesson's puzzle. Go to one of its "
                                       "notes first, or start a new lesson."));
        return;
    }
    if (m_stage.view[setting::isAtWork])
        m_stage.view.showSearch();
    askForText(std::nullopt);
}

// What is typed goes straight into the lesson, so that it counts as unsaved work. Discard undoes
// it.
void NoteActions::askForText(std::optional<qsizetype> note)
{
    m_stage.transports.shown().pause();
    m_player.endTyping();

    struct Typing
    {
        std::optional<qsizetype> note;
        bool hasChanged = false;
    };
    const auto typing = std::make_shared<Typing>(Typing{note});
    const Count step =
        note ? m_player.lesson().notes[*note].step : m_stage.transports.shown().place();
    QInputDialog *dialog =
        makeInput(m_window, tr("Note"), tr("The note for step %1:").arg(formatCount(step)), {});
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(typing->note ? m_player.lesson().notes[*typing->note].text : QString());

    connect(dialog, &QInputDialog::textValueChanged, this, [this, typing](const QString &text) {
        if (!typing->note)
            typing->note = m_player.addNote(text);
        else if (text != m_player.lesson().notes[*typing->note].text)
            m_player.editNote(*typing->note, [&](Note &edited) { edited.text = text; });
        else
            return;
        typing->hasChanged = true;
    });
    connect(dialog, &QDialog::finished, this, [this, typing, dialog](int result) {
        m_player.endTyping();
        if (result == QDialog::Rejected && typing->hasChanged)
            confirm(m_window, tr("Discard what you have typed?"), tr("Discard"),
                    [this] { m_player.undo(); });
        else if (typing->hasChanged && dialog->textValue().trimmed().isEmpty())
            m_player.removeNote(*typing->note);
    });
    // A slow file may arrive meanwhile, with other notes.
    connect(&m_player, &LessonPlayer::opened, dialog, [this, dialog] {
        dialog->disconnect(this);
        dialog->close();
    });
    // In a corner, to leave the board in view.
    QRect place(0, 0, 460, 190);
    place.moveBottomRight(m_window->geometry().bottomRight() - QPoint(16, 16));
    dialog->setGeometry(place);
    // Nothing else may change the notes meanwhile, the list of them included.
    dialog->setModal(true);
    dialog->show();
    if (auto *editor = dialog->findChild<QPlainTextEdit *>()) {
        editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        editor->setTabChangesFocus(true);
        // The dialog has selected the text, so that the first key would replace it.
        editor->moveCursor(QTextCursor::End);
    }
}

void NoteActions::askForTitle()
{
    const QString before = m_player.lesson().title;
    QInputDialog *dialog =
        makeInput(m_window, tr("Lesson title"), tr("The lesson's title:"), before);
    connect(dialog, &QInputDialog::textValueChanged, &m_player, &LessonPlayer::setTitle);
    connect(dialog, &QDialog::rejected, this, [this, before] { m_player.setTitle(before); });
    dialog->open();
}

void NoteActions::askToRemove()
{
    m_stage.transports.shown().pause();
    confirm(m_window, tr("Remove this note from the lesson?"), tr("Remove"), [this] {
        if (const std::optional<qsizetype> note = m_player.currentNote())
            m_player.removeNote(*note);
    });
}

void NoteActions::showEditor()
{
    if (m_editor == nullptr)
        m_editor = new SlideEditor(m_stage, m_features, m_window);
    m_editor->show();
    m_editor->activateWindow();
}

void NoteActions::closeEditor()
{
    if (m_editor != nullptr)
        m_editor->close();
}

void NoteActions::refresh()
{
    m_previous->setEnabled(m_player.previousNote().has_value());
    m_next->setEnabled(m_player.nextNote().has_value());
    for (QAction *action : {m_edit, m_remove})
        action->setEnabled(m_player.currentNote().has_value());
}

} // namespace nqueens
