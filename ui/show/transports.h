#pragma once

#include "show/currentview.h"
#include "show/transport.h"

#include <map>

namespace nqueens {

// All that plays: the search, and what some pages play in its place. Only the one in view moves.
class Transports final : public QObject
{
    Q_OBJECT

public:
    // What a page plays of its own.
    struct Own
    {
        std::unique_ptr<Transport> transport;
        const AnySetting *subject = nullptr; // which says what it plays
        // Whether it is now playing what that view asks for.
        std::function<bool(const View &)> plays;
        QString nextNoteIsElsewhere; // as a sentence
        bool countsSteps = true;
        QStringList panes = {}; // that its page shows too
    };

    Transports(Transport &search, const CurrentView &view);

    // It outlives the page and its widgets.
    template <typename Kind>
    Kind &add(const QString &page, std::unique_ptr<Kind> transport, Own own)
    {
        Kind &added = *transport;
        own.transport = std::move(transport);
        insert(page, std::move(own));
        return added;
    }

    const std::map<QString, Own> &owned() const { return m_owned; }
    // Null for a page that goes by the search.
    const Own *ownOf(const QString &page) const;
    const Own *ownInView() const { return ownOf(m_view[setting::page]); }
    Transport &shown() const;

signals:
    // These two are the signals of the one that is shown.
    void moved();
    void stateChanged();
    // Another is shown, or one has something else to play.
    void changed();

private:
    void insert(const QString &page, Own own);
    void relay(Transport &transport);
    void passOptionsTo(Transport &transport) const;

    Transport &m_search;
    const CurrentView &m_view;
    std::map<QString, Own> m_owned;
};

} // namespace nqueens
