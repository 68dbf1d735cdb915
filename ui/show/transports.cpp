#include "show/transports.h"

namespace nqueens {

Transports::Transports(Playback &search, const CurrentView &view) : m_search(search), m_view(view)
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

void Transports::relay(Transport &transport)
{
    const auto passOn = [&](void (Transport::*from)(), void (Transports::*to)()) {
        connect(&transport, from, this, [this, &transport, to] {
            if (&transport == &shown())
                emit(this->*to)();
        });
    };
    passOn(&Transport::moved, &Transports::moved);
    passOn(&Transport::stateChanged, &Transports::stateChanged);
    // The keys reach only the one that is shown, so nothing could pause another.
    connect(this, &Transports::changed, &transport, [this, &transport] {
        if (&transport != &shown() && transport.isPlaying())
            transport.pause();
    });
}

} // namespace nqueens
