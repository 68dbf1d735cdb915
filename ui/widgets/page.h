#pragma once

#include "output/offer.h"
#include "show/transport.h"
#include "widgets/menus.h"

#include <QWidget>

#include "output/reel.h"
#include <any>

namespace nqueens {

class BoardView;

// One of the things that can fill the window. It supplies its own actions, bar and saved state.
// The view's `page` setting says which is shown.
class Page : public QWidget
{
    Q_OBJECT

public:
    // What the keys that move through the search do here.
    enum class Moves : std::uint8_t { AreShown, LeadToSearch, AreLocked };

    struct Traits
    {
        Moves moves = Moves::LeadToSearch;
        bool isAtWork = false; // Somebody works at the board, so notes stay away.
        bool listsSolutions = false;
        QString modeOf = {};      // the page whose tab is marked, if this one has no tab
        QString largerSizes = {}; // a sentence that sends those who want more queens here
    };

    // How a presentation gets its slides.
    struct Showing
    {
        std::shared_ptr<Reel> reel = {}; // It works out the slide of a place, on another thread.
        BoardView *board = nullptr; // It moves in place of the slide's board, and gets the mouse.
        std::function<void(Slide &)> finish = {}; // before each picture
    };

    // What the box for the size shows.
    struct Size
    {
        int value = 0;
        int most = maxSize;
        bool isUtmost = false; // No page or method goes further.
    };

    const QString &id() const { return m_id; }
    const Traits &traits() const { return m_traits; }
    // Checked while the page, or a mode of it, is shown.
    QAction *action() const { return m_action; }

    // Called once every part of the window has added its actions.
    virtual void addLinks(const Menus & /*menus*/) {}
    virtual void takeFocus() = 0;
    // Stands at the foot of the window while the page is shown, unless it is presented.
    virtual QWidget *bar() const { return nullptr; }
    // They float over the page while they are not hidden.
    virtual QList<QWidget *> messages() const { return {}; }
    // Nothing for a page that fills the screen as it is.
    virtual std::optional<Showing> showing() const { return std::nullopt; }
    virtual void setPresenting(bool /*isPresenting*/) {}
    // What Go to moves through.
    virtual const Transport &transport() const = 0;
    virtual void goTo(const Goal &goal) = 0;
    virtual Size boardSize() const = 0;
    virtual void setBoardSize(int size) = 0;

    virtual ExportOffer exports() const = 0;
    // What Copy and Print take.
    virtual std::optional<ExportRequest> clipping() const = 0;

    // Beyond the view, for the window's settings.
    virtual QVariantMap savedState() const { return {}; }
    virtual void restoreState(const QVariantMap & /*stored*/) {}

    // What the user is in the middle of, for this page in the window that takes over.
    virtual std::any progress() const { return {}; }
    virtual void resume(const std::any & /*progress*/) {}

signals:
    void boardSizeChanged();
    // For another reason than a move or a change of the view.
    void slideChanged();
    // With the key of the source to start with.
    void exportRequested(const QString &source);

protected:
    Page(CurrentView &view, QString id, MenuPlace place, const ActionText &text,
         const Traits &traits);

    // A submenu that is offered only while this page is shown. Its shortcuts work everywhere.
    QMenu &addOwnMenu(MenuPlace place, const QString &title);
    void bringIntoView() { m_view.set(setting::page, m_id); }

private:
    CurrentView &m_view;
    QString m_id;
    Traits m_traits;
    QAction *m_action;
};

} // namespace nqueens
