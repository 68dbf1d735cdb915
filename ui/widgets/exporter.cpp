#include "widgets/exporter.h"

#include "core/failure.h"
#include "output/export.h"
#include "widgets/actions.h"
#include "widgets/exportdialog.h"
#include "widgets/progressstrip.h"
#include "widgets/prompts.h"

#include "core/outputfile.h"
#include "output/latex.h"
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QPrinter>
#include <QPrinterInfo>
#include <QToolTip>

namespace nqueens {
namespace {

constexpr int outcomeMs = 15'000;

} // namespace

Exporter::Exporter(const Menus &menus, QWidget *window)
    : QObject(window), m_window(window), m_strip(new ProgressStrip(window))
{
    addActions(menus[Section::Output], menus[Section::Clipboard]);
    m_strip->setObjectName("exportStrip");
    connect(&m_writing, &Job::progressed, this, [this] {
        if (m_writing.isRunning())
            m_strip->showProgress(m_activity, m_writing);
        else if (m_strip->isShowingProgress())
            m_strip->hide();
    });
    connect(m_strip, &ProgressStrip::cancelled, &m_writing, &Job::interrupt);
    connect(&m_writing, &Job::interrupted, this,
            [this] { showOutcome(tr("Cancelled. No file was changed."), {}); });
    m_outcomeTime.setSingleShot(true);
    connect(&m_outcomeTime, &QTimer::timeout, m_strip, &QWidget::hide);
    for (const Job *job : {&m_writing, &m_copying}) {
        connect(job, &Job::failed, this, [this](const QString &message) {
            m_strip->hide();
            showProblem(m_window, message);
        });
    }
}

void Exporter::addActions(MenuPlace file, MenuPlace edit)
{
    QAction *save = addCommand(file,
                               {"export",
                                tr("&Export…"),
                                tr("Save pictures, slides, an animation or data"),
                                {Qt::CTRL | Qt::Key_E},
                                "export"},
                               [this] { openExportDialog({}); });
    addCommand(edit,
               {"copy",
                tr("&Copy"),
                tr("Copy the board as picture and text"),
                {QKeySequence::Copy},
                "copy"},
               [this] { copy(); });
    addCommand(edit,
               {"copyLatex",
                tr("Copy as LaTe&X"),
                tr("Copy the board as a TikZ picture"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
               [this] { copyLatex(); });
    QAction *toPaper = addCommand(file,
                                  {"print",
                                   tr("&Print…"),
                                   tr("Print the board or the selected solutions"),
                                   {QKeySequence::Print},
                                   "print"},
                                  [this] { printShown(); });
    disableWhileBusy(save);
    disableWhileBusy(toPaper);
}

void Exporter::disableWhileBusy(QAction *action)
{
    connect(&m_writing, &Job::progressed, action,
            [this, action] { action->setEnabled(!isBusy()); });
}

void Exporter::setPage(const Page &page)
{
    connect(&page, &Page::exportRequested, this, &Exporter::openExportDialog, Qt::UniqueConnection);
    if (std::exchange(m_page, &page) != &page && !isBusy())
        m_strip->hide();
}

void Exporter::showOutcome(const QString &text, const QString &result)
{
    m_strip->showResult(text, result);
    m_outcomeTime.start(outcomeMs);
}

void Exporter::start(const Work &work)
{
    if (isBusy()) {
        showProblem(m_window, tr("Another export is still running. Wait for it, or cancel it."));
        return;
    }
    m_activity = work.activity;
    m_outcomeTime.stop();
    m_writing.start(
        work.run, [this, work] { showOutcome(work.outcome, work.result); },
        Job::backgroundThreads());
}

void Exporter::openExportDialog(const QString &source)
{
    ExportOffer offer = m_page->exports();
    m_addToOffer(offer);
    auto *dialog =
        new ExportDialog(offer.sources, source.isEmpty() ? offer.likeliest : source, m_window);
    connect(dialog, &ExportDialog::chosen, this,
            [this](const ExportRequest &request, const QString &path, const QString &firstFile) {
                const QString name = QDir::toNativeSeparators(firstFile);
                start(
                    {tr("Writing %1").arg(QFileInfo(path).fileName()),
                     (request.isSeries() ? tr("Saved %1 and the files after it.") : tr("Saved %1"))
                         .arg(name),
                     request.isSeries() ? QFileInfo(path).path() : path,
                     [request, path](const Task &task) { runExport(request, path, task); }});
            });
    dialog->open();
}

std::optional<ExportRequest> Exporter::clip(ClippingUse use) const
{
    try {
        const std::optional<ExportRequest> shown = m_page->clipping();
        return shown ? std::optional(clippingOf(*shown, use)) : std::nullopt;
    } catch (const Failure &failure) {
        showProblem(m_window, failure.message());
        return std::nullopt;
    }
}

void Exporter::copy()
{
    const std::optional<ExportRequest> clipping = clip(ClippingUse::Clipboard);
    if (!clipping)
        return;
    m_copying.start(
        [shown = *clipping](const Task &task) {
            return std::pair(renderPage(shown.document->layOut(shown, task), 0, shown.pixelWidth()),
                             shown.document->text(shown, task));
        },
        [this](const std::pair<QImage, QString> &copied) {
            auto *data = new QMimeData;
            data->setImageData(copied.first);
            data->setText(copied.second);
            QGuiApplication::clipboard()->setMimeData(data);
            sayCopied();
        });
}

void Exporter::copyLatex()
{
    if (const std::optional<ExportRequest> clipping = clip(ClippingUse::Clipboard))
        m_copying.start([shown = *clipping](const Task &task) { return latexOf(shown, task); },
                        [this](const QString &text) {
                            QGuiApplication::clipboard()->setText(text);
                            sayCopied();
                        });
}

void Exporter::sayCopied() const
{
    QToolTip::showText(m_window->mapToGlobal(m_window->rect().center()), tr("Copied"), m_window, {},
                       1200);
}

void Exporter::printShown()
{
    if (const std::optional<ExportRequest> clipping = clip(ClippingUse::Printer))
        print(m_window, [shown = *clipping](const Task &task) {
            return shown.document->layOut(shown, task);
        });
}

void Exporter::print(QWidget *parent, const PageMaker &makePages)
{
    const auto begin = [this, parent](const Work &work) {
        start(work);
        if (auto *dialog = qobject_cast<QDialog *>(parent))
            dialog->close();
    };
    if (!QPrinterInfo::availablePrinterNames().isEmpty()) {
        askToPrint(parent, [=](const std::shared_ptr<QPrinter> &printer) {
            begin(printing(makePages, printer));
        });
        return;
    }
    const auto askForFile = [=] {
        askToSave(
            parent,
            {tr("Save as PDF"), QDir(folderOrHome({})).filePath("nqueens.pdf"), "PDF (*.pdf)"},
            [=](const QString &path) { begin(savingAsPdf(makePages, path)); });
    };
    askToChoose(
        parent,
        tr("This computer has no printer. Save the pages as a PDF file, to print them elsewhere?"),
        {tr("Save as PDF…"), askForFile}, {});
}

Exporter::Work Exporter::printing(const PageMaker &makePages,
                                  const std::shared_ptr<QPrinter> &printer)
{
    return {tr("Printing"), tr("Sent to the printer."), {}, [=](const Task &task) {
                const Pages pages = makePages(task);
                task.throwIfCancelled();
                // A document that has begun cannot be taken back: half of it would be printed.
                Task toTheEnd = task;
                toTheEnd.stop = {};
                paintDocument(pages, *printer, toTheEnd);
            }};
}

Exporter::Work Exporter::savingAsPdf(const PageMaker &makePages, const QString &path)
{
    return {tr("Writing %1").arg(QFileInfo(path).fileName()),
            tr("Saved %1").arg(QDir::toNativeSeparators(path)), path, [=](const Task &task) {
                OutputFile file(path);
                writePdf(makePages(task), file, task);
                task.throwIfCancelled();
                file.commit();
            }};
}

} // namespace nqueens
