#pragma once

#include "dialogs/exportdialog.h"
#include "pages.h"
#include "shell/appearance.h"

class QMenu;
class QPrinter;

namespace nqueens {

class GalleryPage;
class ProgressStrip;

// Takes what the window shows to a file, the clipboard or a printer, in the background.
class Exporter final : public QObject
{
    Q_OBJECT

public:
    Exporter(const Playback &playback, const Appearance &appearance, const GalleryPage &gallery,
             QWidget *window);

    void addActions(QMenu &menu);
    ProgressStrip *strip() const { return m_strip; }
    bool isBusy() const { return m_writing.isRunning(); }

    // One piece of work at a time, with progress and Cancel. `outcome` is shown when it is done.
    void start(const QString &activity, const QString &outcome,
               const std::function<void(const Task &)> &work);
    void copy();
    void print(const std::shared_ptr<QPrinter> &printer);

private:
    QList<ExportSource> sources() const;
    // The board, or in the gallery the selected solutions.
    std::optional<ExportRequest> shown() const;
    void openExportDialog();
    void openPrintDialog();

    const Playback &m_playback;
    const Appearance &m_appearance;
    const GalleryPage &m_gallery;
    QWidget *m_window;
    ProgressStrip *m_strip;
    QString m_activity;
    Job m_writing;
    Job m_copying;
};

} // namespace nqueens
