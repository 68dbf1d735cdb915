#include "shell/exporter.h"

#include "gallery/gallerypage.h"
#include "numbers.h"
#include "shell/controls.h"
#include "shell/progressstrip.h"
#include "shell/settings.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QToolTip>

namespace nqueens {
namespace {

constexpr Count suggestedRange = 20;
constexpr Count mostCopied = 100;

Format pictureFormat(PictureFormat kind)
{
    return Format::forPictures()[static_cast<int>(kind)];
}

QString boardAsText(const Scene &scene, const Step &step)
{
    const int size = scene.puzzle.size();
    QString text;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const Square square = scene.convention.orient({row, column});
            text += step.queens.has(square) || scene.puzzle.isGiven(square) ? 'Q'
                    : scene.puzzle.isBlocked(square)                        ? '*'
                                                                            : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace

Exporter::Exporter(const Playback &playback, const Appearance &appearance,
                   const GalleryPage &gallery, QWidget *window)
    : QObject(window), m_playback(playback), m_appearance(appearance), m_gallery(gallery),
      m_window(window), m_strip(new ProgressStrip(window))
{
    m_strip->setObjectName("exportStrip");
    connect(&m_writing, &Job::progressed, this, [this] {
        if (m_writing.isRunning())
            m_strip->showProgress(m_activity, m_writing);
    });
    connect(m_strip, &ProgressStrip::cancelled, this, [this] {
        m_writing.cancel();
        m_strip->showMessage(tr("Cancelled. No file was changed."));
    });
    for (const Job *job : {&m_writing, &m_copying}) {
        connect(job, &Job::failed, this, [this](const QString &message) {
            m_strip->hide();
            showProblem(m_window, message);
        });
    }
}

void Exporter::addActions(QMenu &menu)
{
    QAction *save = addCommand(menu,
                               {"export",
                                tr("&Export…"),
                                tr("Save pictures, slides, an animation or data"),
                                {Qt::CTRL | Qt::Key_E},
                                "export"},
                               [this] { openExportDialog(); });
    addCommand(menu,
               {"copy",
                tr("&Copy"),
                tr("Copy the board as picture and text"),
                {QKeySequence::Copy},
                "copy"},
               [this] { copy(); });
    QAction *paper = addCommand(menu,
                                {"print",
                                 tr("&Print…"),
                                 tr("Print the board or the selected solutions"),
                                 {QKeySequence::Print},
                                 "print"},
                                [this] { openPrintDialog(); });
    connect(&m_writing, &Job::progressed, this, [=, this] {
        save->setEnabled(!isBusy());
        paper->setEnabled(!isBusy());
    });
}

void Exporter::start(const QString &activity, const QString &outcome,
                     const std::function<void(const Task &)> &work)
{
    if (isBusy()) {
        showProblem(m_window, tr("Another export is still running. Wait for it, or cancel it."));
        return;
    }
    m_activity = activity;
    m_writing.start(
        work, [this, outcome] { m_strip->showMessage(outcome); }, Job::backgroundThreads());
}

std::optional<ExportRequest> Exporter::shown() const
{
    ExportRequest request{m_playback.index(),
                          Subject::Steps,
                          {m_playback.step().number(), 1},
                          pictureFormat(PictureFormat::Png),
                          m_appearance.scene(m_playback),
                          Layout::Sheet};
    if (!m_gallery.isVisible())
        return request;
    const GalleryGrid::Selection selection = m_gallery.grid().selection();
    if (selection.count == 0)
        return std::nullopt;
    request.index = m_gallery.browser().index();
    request.subject = Subject::Solutions;
    request.range = {selection.first + 1, selection.count,
                     m_gallery.browser().filter().isFundamental};
    return request;
}

QList<ExportSource> Exporter::sources() const
{
    const std::optional<Counters> totals = m_playback.totals();
    const std::optional<Count> steps = totals ? std::optional(totals->steps()) : std::nullopt;
    const std::optional<Count> solutions = totals ? std::optional(totals->solutions) : std::nullopt;
    const Count now = m_playback.step().number();
    const auto request = [&](Subject subject, const SolutionRange &range) {
        return ExportRequest{.index = m_playback.index(),
                             .subject = subject,
                             .range = range,
                             .scene = m_appearance.scene(m_playback)};
    };

    QList<ExportSource> sources{
        {"board", tr("The board at step %1").arg(formatCount(now)),
         request(Subject::Steps, {now, 1}), false, steps},
        {"steps", tr("A range of steps"),
         request(Subject::Steps, {std::max<Count>(now, 1), suggestedRange}), true, steps},
        {"all", tr("All solutions"),
         request(Subject::Solutions, {1, solutions.value_or(unlimited)}), false, solutions},
        {"solutions", tr("A range of solutions"), request(Subject::Solutions, {1, suggestedRange}),
         true, solutions}};

    sources << ExportSource{"tree", tr("The tree at step %1").arg(formatCount(now)),
                            request(Subject::Tree, {now, 1})}
            << ExportSource{"wholeTree", tr("The whole tree"),
                            request(Subject::Tree, {unlimited, 1})};

    const SolutionBrowser &browser = m_gallery.browser();
    if (!browser.filter().isEmpty() && browser.index()) {
        const std::optional<Count> count =
            browser.isComplete() ? std::optional(browser.count()) : std::nullopt;
        sources << ExportSource{"filtered", tr("Solutions that pass the filter"),
                                request(Subject::Solutions, {1, count.value_or(unlimited),
                                                             browser.filter().isFundamental}),
                                false, count};
        sources.last().request.index = browser.index();
    }
    if (const std::optional<ExportRequest> selected = shown(); selected && m_gallery.isVisible())
        sources << ExportSource{"selected", tr("Selected solutions"), *selected};
    return sources;
}

void Exporter::openExportDialog()
{
    const QList<ExportSource> all = sources();
    QString first = readSettings("export")["source"].toString();
    if (m_gallery.isVisible()) {
        const SolutionBrowser &browser = m_gallery.browser();
        const bool isShort = browser.isComplete() && browser.count() <= mostCopied;
        first = m_gallery.grid().selection().count > 1 ? "selected"
                : !browser.filter().isEmpty()          ? "filtered"
                : isShort                              ? "all"
                                                       : "solutions";
    }
    auto *dialog = new ExportDialog(all, first, m_window);
    connect(dialog, &ExportDialog::chosen, this,
            [this](const ExportRequest &request, const QString &path) {
                const QString name = QDir::toNativeSeparators(
                    request.isSeries() ? numberedPath(request, path, request.range.from) : path);
                start(tr("Writing %1").arg(QFileInfo(path).fileName()),
                      (request.isSeries() ? tr("Saved %1 and the files after it.") : tr("Saved %1"))
                          .arg(name),
                      [request, path](const Task &task) { runExport(request, path, task); });
            });
    dialog->open();
}

void Exporter::copy()
{
    const std::optional<ExportRequest> request = shown();
    if (!request)
        return;
    if (request->range.limit > mostCopied) {
        showProblem(
            m_window,
            tr("At most %1 solutions can be copied. Export takes any number.").arg(mostCopied));
        return;
    }
    m_copying.start(
        [request = *request, step = m_playback.step()](const Task &task) {
            QString text =
                request.subject == Subject::Steps ? boardAsText(request.scene, step) : QString();
            const Convention convention = request.scene.convention;

            if (request.subject == Subject::Solutions) {
                for (const Queens &solution : collectSolutions(*request.index, request.range, task))
                    text += QString::fromStdString(solutionText(solution, convention)) + '\n';
            }
            return std::pair(renderPage(layOut(request, task), 0, request.pixelWidth()), text);
        },
        [this](const std::pair<QImage, QString> &copied) {
            auto *data = new QMimeData;
            data->setImageData(copied.first);
            data->setText(copied.second);
            QGuiApplication::clipboard()->setMimeData(data);
            QToolTip::showText(m_window->mapToGlobal(m_window->rect().center()), tr("Copied"),
                               m_window, {}, 1200);
        });
}

void Exporter::openPrintDialog()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    auto *dialog = new QPrintDialog(printer.get(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    // Export writes PDF files, and checks that they were written.
    dialog->setOption(QPrintDialog::PrintToFile, false);
    connect(
        dialog, &QDialog::finished, this,
        [this, printer](int result) {
            if (result == QDialog::Accepted)
                print(printer);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Exporter::print(const std::shared_ptr<QPrinter> &printer)
{
    std::optional<ExportRequest> request = shown();
    if (!request)
        return;
    request->format = pictureFormat(PictureFormat::Pdf);
    request->scene.theme = &Theme::named("print");
    start(tr("Printing"), tr("Sent to the printer."),
          [request = *request, printer](const Task &task) {
              checkLimits(request);
              paintDocument(layOut(request, task), *printer, task);
          });
}

} // namespace nqueens
