#pragma once

#include "core/job.h"
#include "widgets/page.h"

class QPrinter;

namespace nqueens {

class ProgressStrip;

// Takes what the window shows to a file, the clipboard or a printer, in the background.
class Exporter final : public QObject
{
    Q_OBJECT

public:
    struct Work
    {
        QString activity; // shown while it runs
        QString outcome;  // shown when it is done
        QString result;   // the file or folder to offer for opening, if any
        std::function<void(const Task &)> run;
    };

    using PageMaker = std::function<Pages(const Task &)>;

    Exporter(const Menus &menus, QWidget *window);

    void disableWhileBusy(QAction *action);
    // The one in view.
    void setPage(const Page &page);
    // For what can be exported on every page.
    void setAddition(std::function<void(ExportOffer &)> add) { m_addToOffer = std::move(add); }
    ProgressStrip *strip() const { return m_strip; }
    bool isBusy() const { return m_writing.isRunning(); }

    // One piece of work at a time, with progress and Cancel.
    void start(const Work &work);
    // Asks first for a printer, or for a PDF file if there is none, in a dialog over `parent`. If
    // that is a dialog too, it then closes, or it would block the progress and its Cancel.
    void print(QWidget *parent, const PageMaker &makePages);
    static Work printing(const PageMaker &makePages, const std::shared_ptr<QPrinter> &printer);

private:
    static Work savingAsPdf(const PageMaker &makePages, const QString &path);
    void addActions(MenuPlace file, MenuPlace edit);
    void showOutcome(const QString &text, const QString &result);
    void openExportDialog(const QString &source);
    std::optional<ExportRequest> clip(ClippingUse use) const;
    void copy();
    void copyLatex();
    void sayCopied() const;
    void printShown();

    std::function<void(ExportOffer &)> m_addToOffer;
    const Page *m_page = nullptr;
    QWidget *m_window;
    ProgressStrip *m_strip;
    QString m_activity;
    QTimer m_outcomeTime;
    Job m_writing;
    Job m_copying;
};

} // namespace nqueens
