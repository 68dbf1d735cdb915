#pragma once

#include "backtracking/stage.h"
#include "output/offer.h"
#include "widgets/menus.h"

#include <QWidget>

#include <any>

namespace nqueens {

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
        QString modeOf = {}; // the page whose tab is marked, if this one has no tab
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

    virtual void takeFocus() = 0;
    // Stands at the foot of the window while the page is shown, unless it is presented.
    virtual QWidget *bar() const { return nullptr; }
    virtual void setPresenting(bool /*isPresenting*/) {}
    // The search or run whose steps Go to offers.
    virtual const Playback &playback() const { return m_stage.playback; }
    virtual void goTo(const Goal &goal);
    virtual Size boardSize() const { return {m_stage.playback.puzzle().size()}; }
    virtual void setBoardSize(int size);

    // Adds to what the search offers for export.
    virtual void addExports(ExportOffer & /*offer*/) const {}
    // What Copy and Print take: by default the search's board.
    virtual std::optional<ExportRequest> clipping() const;

    // Beyond the view, for the window's settings.
    virtual QVariantMap savedState() const { return {}; }
    virtual void restoreState(const QVariantMap & /*stored*/) {}

    // What the user is in the middle of, for this page in the window that takes over.
    virtual std::any progress() const { return {}; }
    virtual void resume(const std::any & /*progress*/) {}

signals:
    void boardSizeChanged();

protected:
    Page(Stage &stage, QString id, MenuPlace place, const ActionText &text, const Traits &traits);

    Stage &stage() const { return m_stage; }
    ExportRequest requestFor(std::shared_ptr<const Document> document, Count first = 1,
                             Count count = 1) const;
    void bringIntoView() { m_stage.view.set(setting::page, m_id); }

private:
    Stage &m_stage;
    QString m_id;
    Traits m_traits;
    QAction *m_action;
};

} // namespace nqueens
