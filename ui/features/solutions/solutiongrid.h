#pragma once

#include "backtracking/collection.h"
#include "features/solutions/solutionbrowser.h"
#include "widgets/appearance.h"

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
    struct Selection
    {
        Count first = 0;
        Count count = 0;
    };

    SolutionGrid(const Playback &playback, SolutionBrowser &browser, const Appearance &appearance,
                 const Collection &collection);

    Count current() const { return m_current; }
    Selection selection() const;
    // A position that the list has not got to yet is selected once it has.
    void select(Count position, bool extends = false);

    int thumbnailSize() const { return m_thumbnailSize; }
    void setThumbnailSize(int pixels);
    void setEmptyText(const QString &text);
    QRectF cellOf(Count position) const;

signals:
    void currentChanged();
    void activated();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    int columns() const;
    QSizeF cellSize() const;
    double mostOffset() const;
    Selection inView() const;
    std::optional<Count> positionAt(QPointF point) const;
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
    std::optional<Count> m_awaited;
};

} // namespace nqueens
