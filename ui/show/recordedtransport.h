#pragma once

#include "board/square.h"
#include "search/step.h"
#include "show/transport.h"

namespace nqueens {

// Plays something whose every place is already known, so it needs no worker.
class RecordedTransport : public Transport
{
    Q_OBJECT

public:
    RecordedTransport();

    Count place() const override { return m_place; }
    Count destination() const override { return m_place; }
    bool isAtEnd() const override { return m_place >= length(); }
    bool isPlaying() const override { return m_isPlaying; }
    bool isMoving() const override { return m_isPlaying; }
    // How far the move to the place has come, from 0 to 1.
    double fraction() const { return m_fraction; }

    bool has(Move move) const override;
    void make(Move move) override;
    void goTo(Count place) override;
    void play() override;
    void pause() override;

protected:
    // What breakpoints and "Skip rejected squares" take a place for.
    virtual Event eventAt(Count place) const = 0;
    // Called at each new place, before any signal.
    virtual void arrive() = 0;

private:
    void stepBy(int direction);
    void show(Count place, double seconds);
    void tick();

    Count m_place = 0;
    double m_fraction = 1;
    bool m_isPlaying = false;
};

} // namespace nqueens
