#include "show/transports.h"

namespace nqueens {

Transports::Transports(Transport &search, const CurrentView &view) : m_search(search), m_view(view)
{
    relay(search);
    view.watch({&setting::page}, this, [this] { emit changed(); });
}

const Transports::Own *Transports::ownOf(const QString &page) const
{
    const auto found = m_owned.find(page);
    return found != m_owned.end() ? &found->second : nullptr;
}

Transport &Transports::shown() const
{
    const Own *own = ownInView();
    return own != nullptr ? *own->transport : m_search;
}

void Transports::insert(const QString &page, Own own)
{
    relay(*own.transport);
    m_view.watch({own.subject}, this, [this] { emit changed(); });
    m_owned[page] = std::move(own);
    emit changed();
}

void Transports::passOptionsTo(Transport &transport) const
{
    PlaybackOptions options = transport.options();
    options.speed = m_view[setting::speed];
    options.skipsRejects = m_view[setting::skipRejects];
    options.pausesAtSolutions = m_view[setting::pauseAtSolutions];
    options.isAnimated = m_view[setting::animate];
    transport.setOptions(options);
}

void Transports::relay(Transport &transport)
{
    passOptionsTo(transport);
    connect(&m_view, &CurrentView::changed, &transport,
            [this, &transport] { passOptionsTo(transport); });
    const auto passOn = [&](void (Transport::*from)(), void (Transports::*to)()) {
        connect(&transport, from, this, [this, &transport, to] {
            if (&transport == &shown())
                emit(this->*to)();
        });
    };
    passOn(&Transport::moved, &Transports::moved);
    passOn(&Transport::stateChanged, &Transports::stateChanged);
    // A transport that is out of view is paused, since the keys no longer reach it.
    connect(this, &Transports::changed, &transport, [this, &transport] {
        if (&transport != &shown() && transport.isPlaying())
            transport.pause();
    });
}

} // namespace nqueens
