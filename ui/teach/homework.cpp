#include "teach/homework.h"

#include "shell/controls.h"
#include "shell/exporter.h"
#include "teach/markingdialog.h"
#include "teach/worksheetdialog.h"

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Homework)
};

} // namespace

void addHomeworkActions(QMenu &menu, const Playback &playback, const Appearance &appearance,
                        Exporter &exporter)
{
    QWidget *window = menu.parentWidget()->window();
    addCommand(
        menu,
        {"worksheets", Words::tr("&Worksheets…"),
         Words::tr("Make homework sheets with an answer key")},
        [&, window] {
            auto *dialog =
                new WorksheetDialog(playback.puzzle().size(), playback.convention(), window);
            QObject::connect(
                dialog, &WorksheetDialog::chosen, &exporter,
                [&](const WorksheetRequest &request, const QString &path, const QString &keyPath) {
                    exporter.start(
                        Words::tr("Writing the worksheets"),
                        Words::tr("Saved %1 and %2")
                            .arg(QDir::toNativeSeparators(path), QFileInfo(keyPath).fileName()),
                        [=](const Task &task) { writeWorksheets(request, path, keyPath, task); });
                });
            dialog->open();
        });
    addCommand(
        menu,
        {"mark",
         Words::tr("&Mark answers…"),
         Words::tr("Check what students' programs printed"),
         {Qt::CTRL | Qt::Key_M}},
        [&, window] {
            // It is kept, so that closing it loses no table.
            auto *dialog = window->findChild<MarkingDialog *>();
            (dialog != nullptr ? dialog : new MarkingDialog(playback, appearance, window))->open();
        });
}

} // namespace nqueens
