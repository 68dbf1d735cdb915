#pragma once

#include "pages.h"
#include "shell/exportsources.h"

class QMenu;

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

    Exporter(const ExportSources &sources, QWidget *window);

    void addActions(QMenu &file, QMenu &edit);
    ProgressStrip *strip() const { return m_strip; }
    bool isBusy() const { return m_writing.isRunning(); }

    // One piece of work at a time, with progress and Cancel.
    void start(const Work &work);
    void copy();
    // Asks for a printer first, in a dialog over `parent`.
    void print(QWidget *parent, const std::function<Pages(const Task &)> &makePages);

private:
    void openExportDialog();
    void printShown();

    ExportSources m_sources;
    QWidget *m_window;
    ProgressStrip *m_strip;
    QString m_activity;
    Job m_writing;
    Job m_copying;
};

} // namespace nqueens
