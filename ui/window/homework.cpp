#include "window/homework.h"

#include "features/marking/dialog/markingdialog.h"
#include "features/worksheets/worksheetdialog.h"
#include "widgets/exporter.h"

#include <QDir>

namespace nqueens {

Homework::Homework(const Playback &playback, const Appearance &appearance, Exporter &exporter,
                   QWidget *window)
    : QObject(window), m_playback(playback), m_appearance(appearance), m_exporter(exporter),
      m_window(window)
{}

void Homework::addActions(MenuPlace menu)
{
    m_exporter.disableWhileBusy(addCommand(
        menu, {"worksheets", tr("&Worksheets…"), tr("Make homework sheets with an answer key")},
        [this] { openWorksheets(); }));
    addCommand(menu,
               {"mark",
                tr("&Mark answers…"),
                tr("Check what students' programs printed"),
                {Qt::CTRL | Qt::Key_M}},
               [this] { openMarking(); });
}

void Homework::openWorksheets()
{
    auto *dialog = new WorksheetDialog(m_playback.puzzle().size(), m_playback.convention(),
                                       m_playback.search()->method().withoutOpening(), m_window);
    connect(dialog, &WorksheetDialog::chosen, this,
            [this](const WorksheetRequest &request, const QString &path, const QString &keyPath) {
                m_exporter.start(
                    {tr("Writing the worksheets"),
                     tr("Saved %1 and %2")
                         .arg(QDir::toNativeSeparators(path), QFileInfo(keyPath).fileName()),
                     path, [=](const Task &task) {
                         writeWorksheets(request, exercisesFor(request, task), path, keyPath, task);
                     }});
            });
    connect(dialog, &WorksheetDialog::printRequested, this,
            [this, dialog](const WorksheetRequest &request, bool isKey) {
                m_exporter.print(dialog, [=](const Task &task) {
                    return layOutWorksheets(request, exercisesFor(request, task), isKey);
                });
            });
    dialog->open();
}

void Homework::openMarking()
{
    if (m_marking == nullptr)
        m_marking = new MarkingDialog(m_playback, m_appearance, m_window);
    m_marking->open();
}

bool Homework::isSaving() const
{
    return m_marking != nullptr && m_marking->isSaving();
}

void Homework::mark(const QMimeData &answers)
{
    openMarking();
    m_marking->add(answers);
}

} // namespace nqueens
