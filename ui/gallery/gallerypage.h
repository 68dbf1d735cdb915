#pragma once

#include "gallery/gallerygrid.h"

class QLabel;
class QToolButton;

namespace nqueens {

class ProgressStrip;
class SolutionDetail;

// The Solutions page: the filter, the thumbnails and the selected solution.
class GalleryPage final : public QWidget
{
    Q_OBJECT

public:
    GalleryPage(Playback &playback, const Appearance &appearance);
    ~GalleryPage() override;

    const SolutionBrowser &browser() const { return m_browser; }
    GalleryGrid &grid() const { return *m_grid; }
    void showNumber(Count number);
    void showClasses(bool onePerClass);

signals:
    void showSearchRequested();
    void copyRequested();

private:
    QWidget *buildList();
    QString countText() const;
    QString whyEmpty() const;
    void refresh();
    void showInSearch();

    Playback &m_playback;
    SolutionBrowser m_browser;
    GalleryGrid *m_grid;
    SolutionDetail *m_detail;
    QLabel *m_count;
    ProgressStrip *m_progress;
    QToolButton *m_more;
};

} // namespace nqueens
