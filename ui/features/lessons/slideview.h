#pragma once

#include "core/job.h"
#include "features/lessons/lessonstage.h"
#include "widgets/page.h"
#include <QSinglePointEvent>
#include <QTimer>
#include <QWidget>

namespace nqueens {

// Covers the page during a presentation, with the slide of the place in view. The page stays under
// it and keeps the keyboard.
class SlideView final : public QWidget
{
    Q_OBJECT

public:
    // It fills its parent.
    SlideView(LessonStage &stage, QWidget &parent);

    // Null outside a presentation.
    void setPage(Page *page);

    // The title slide comes before the first note. It returns whether that changes anything.
    bool setShowsTitle(bool shows);
    bool showsTitle() const { return m_showsTitle; }

    bool isUpToDate() const { return !m_isStale && !m_preparing.isRunning(); }
    Slide slide() const;

signals:
    void titleChanged();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool isAtFirstNote() const;
    SlideLook look() const;
    void follow();
    void prepare();
    void showPrepared(const Slide &slide);
    void passToBoard(const QSinglePointEvent &event) const;

    LessonStage &m_stage;
    Page *m_page = nullptr;
    Page::Showing m_showing;
    Slide m_prepared; // by the reel of that page, and perhaps a few places ago
    const Page *m_preparedFor = nullptr;
    std::optional<std::tuple<Count, View, const Search *, Convention>> m_asked;
    QList<QMetaObject::Connection> m_links;
    bool m_isStale = false;
    bool m_isOfOtherView = false; // and not only of another place
    bool m_showsTitle = false;
    QTimer m_rest;
    Job m_preparing;
};

} // namespace nqueens
