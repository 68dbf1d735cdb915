#pragma once

#include "backtracking/collection.h"
#include "features/solutions/solutionbrowser.h"
#include "widgets/appearance.h"

#include "features/solutions/selection.h"
#include <QVariantAnimation>
#include <QWidget>

class QScrollBar;

namespace nqueens {

// Thumbnails of any number of solutions. Qt's item views stop at two billion pixels, so this one
// keeps its own position, and its scroll bar is only proportional.
class SolutionGrid final : public QWidget
{
    Q_OBJECT

public:
    SolutionGrid(const Playback &playback, SolutionBrowser &browser, const Appearance &appearance,
                 const Collection &collection);

    Count current() const { return m_current; }
    Selection selection() const
    {
        return m_current < m_browser.count() ? m_selection : Selection();
    }
    // A position that the list has not got to yet is selected once it has. The keys are those of
    // a click: Shift extends the selection, and Ctrl adds to it or takes away.
    void select(Count position, Qt::KeyboardModifiers keys = {});
    void select(const Selection &selection);

    int thumbnailSize() const { return m_thumbnailSize; }
    void setThumbnailSize(int pixels);
    void setEmptyText(const QString &text);
    QRectF cellOf(Count position) const;

signals:
    void currentChanged();
    void activated();
    void menuRequested(QPoint onScreen);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    int columns() const;
    QSizeF cellSize() const;
    double mostOffset() const;
    // The first position, and how many there is room for.
    std::pair<Count, Count> inView() const;
    std::optional<Count> positionAt(QPointF point) const;
    void moveTo(Count position);
    QString tipAt(QPoint point) const;
    void scrollTo(double offset);
    void glideTo(double offset);
    void reveal();
    void refresh();
    bool isCollected(Count position) const;
    void paintCell(QPainter &painter, const Scene &scene, Count position) const;

    const Playback &m_playback;
    SolutionBrowser &m_browser;
    const Appearance &m_appearance;
    const Collection &m_collection;
    QScrollBar *m_bar;
    QVariantAnimation m_glide;
    QString m_emptyText;
    int m_thumbnailSize = 120;
    double m_offset = 0; // in pixels; exact up to 2^53
    Count m_current = 0;
    Count m_anchor = 0;
    Selection m_selection;
    std::optional<Selection> m_awaited;
};

} // namespace nqueens
