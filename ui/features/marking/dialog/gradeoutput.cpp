#include "features/marking/dialog/gradeoutput.h"

#include "core/failure.h"
#include "core/outputfile.h"
#include "features/marking/dialog/sheetdialog.h"
#include "features/marking/feedback.h"
#include "features/marking/filetree.h"
#include "features/marking/markingreport.h"
#include "widgets/controls.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"
#include <QBoxLayout>
#include <QMenu>

namespace nqueens {

GradeOutput::GradeOutput(MarkingSession &session, ProgressStrip &strip)
    : m_session(session), m_strip(strip)
{
    addButtons();
    connect(&session, &MarkingSession::marked, this, &GradeOutput::offerSaving);
    connect(&session.marking(), &Job::progressed, this, &GradeOutput::offerSaving);
    connect(&m_saving, &Job::progressed, this, [this] {
        if (m_saving.isRunning())
            m_strip.showProgress(tr("Saving"), m_saving);
        else if (m_strip.isShowingProgress() && !m_session.marking().isRunning())
            m_strip.hide();
        offerSaving();
    });
    connect(&m_saving, &Job::interrupted, this,
            [this] { m_strip.showMessage(tr("Cancelled. No file was changed.")); });
    offerSaving();
}

void GradeOutput::addButtons()
{
    QToolButton *sheet = makeButton(
        {"exportMarks", tr("Save grade sheet"), tr("Save the table for a spreadsheet")}, {});
    sheet->setPopupMode(QToolButton::InstantPopup);
    sheet->setMenu(new QMenu(sheet));
    sheet->menu()->addAction(makeAction(
        {"fillSheet", tr("&Fill in the sheet from Moodle or Canvas…"),
         tr("Put the grades into the sheet that you downloaded, to upload it again")},
        [this] {
            askToOpen(window(),
                      {tr("The sheet that you downloaded"),
                       folderOrHome(QFileInfo(m_session.sources().paths.value(0)).path()),
                       "CSV (*.csv)"},
                      QFileDialog::ExistingFile,
                      [this](const QStringList &paths) { fillSheet(paths.first()); });
        },
        sheet));
    sheet->menu()->addSeparator();
    const auto addSheet = [&](Separator separator, const char *id, const QString &text) {
        const auto write = [separator](const Gradebook &book, const QString &path, const Task &) {
            writeFile(path, gradeSheet(book, separator));
        };
        sheet->menu()->addAction(makeAction(
            {id, text, tr("Save the grade sheet as CSV")},
            [=, this] {
                const auto proceed = [=, this] {
                    save(tr("Save the grade sheet"), tr("%1 grades.csv"), write);
                };
                warnFirst(warningsOnOpenCases(book()), proceed);
            },
            sheet));
    };
    addSheet(localSeparator(), "sheetLocal", tr("For Excel on this &computer…"));
    addSheet(Separator::Comma, "sheetCommas", tr("With co&mmas, and numbers like 0.5…"));
    addSheet(Separator::Semicolon, "sheetSemicolons",
             tr("With &semicolons, and numbers like 0,5…"));
    QToolButton *feedback = makeButton(
        {"exportFeedback", tr("Save feedback…"), tr("Save a zip with a page for each student")},
        [this] {
            warnFirst(warningsOnFeedback(book()), [this] {
                save(tr("Save the feedback"), tr("%1 feedback.zip"), writeFeedback);
            });
        });
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(sheet);
    row->addWidget(feedback);
}

// One file at a time, since a second would cancel the first.
void GradeOutput::offerSaving()
{
    setEnabled(m_session.hasGrades() && !m_session.marking().isRunning() && !m_saving.isRunning());
}

void GradeOutput::warnFirst(const QStringList &warnings, const std::function<void()> &proceed)
{
    if (warnings.isEmpty())
        proceed();
    else
        confirm(window(), warnings.join("\n\n"), tr("Save anyway"), proceed);
}

void GradeOutput::fillSheet(const QString &path)
{
    const auto saveCopy = [this](const QByteArray &bytes, double fullPoints) {
        save(
            tr("Save the grade sheet"), tr("%1 grades.csv"),
            [bytes](const Gradebook &, const QString &copy, const Task &) {
                writeFile(copy, bytes);
            },
            fullPoints);
    };
    m_saving.start([path](const Task &) { return SchoolSheet::read(path); },
                   [=, this](const SchoolSheet &sheet) {
                       auto *dialog = new SheetDialog(sheet, book(), window());
                       connect(dialog, &SheetDialog::filled, this, saveCopy);
                       dialog->open();
                   });
}

// %1 in the name stands for the class. A school's sheet brings full points of its own.
void GradeOutput::save(
    const QString &title, const QString &name,
    const std::function<void(const Gradebook &, const QString &, const Task &)> &write,
    std::optional<double> fullPoints)
{
    const QFileInfo source(m_session.sources().paths.value(0));
    const QString suggested =
        QDir(folderOrHome(source.path())).filePath(name.arg(source.completeBaseName()).trimmed());
    askToSave(window(), {title, suggested}, [=, this](const QString &path) {
        Assignment assignment = m_session.marks().assignment;
        if (fullPoints && std::exchange(assignment.fullPoints, *fullPoints) != *fullPoints)
            m_session.setAssignment(assignment);
        // What was saved here lies in the class's folder, perhaps, but is nobody's work.
        const QStringList work =
            m_savedFiles.contains(path) ? QStringList() : m_session.sources().paths;
        m_saving.start(
            [write, path, work, book = book()](const Task &task) {
                for (const QString &input : work) {
                    if (isReadFrom(input, path))
                        throw Failure(
                            tr("That file is the work of the class. Choose another name."));
                }
                write(book, path, task);
            },
            [this, path] {
                m_savedFiles << path;
                m_strip.showResult(tr("Saved %1").arg(QDir::toNativeSeparators(path)), path);
            });
    });
}

} // namespace nqueens
