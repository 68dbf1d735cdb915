#pragma once

#include "board/square.h"
#include "show/speed.h"

#include <QObject>

#include <set>

namespace nqueens {

enum class Move : std::uint8_t {
    StepOn,
    StepOver,
    StepOut,
    NextBacktrack,
    NextSolution,
    End,
    // From here on, they go back.
    StepBack,
    PreviousBacktrack,
    PreviousSolution,
    Restart,
};

// A place in something that plays: a step of a search or a run, or a moment of a race. The keys,
// the clicker and the notes of a lesson know nothing else of it.
class Transport : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Count place() const = 0;
    // The place that a jump is heading for, if it names one, or else the place shown.
    virtual Count destination() const = 0;
    virtual bool isAtEnd() const = 0;
    virtual bool isPlaying() const = 0;
    // Playing, or on the way to another place.
    virtual bool isMoving() const = 0;
    // Not while what it plays is still being worked out.
    virtual bool isReady() const { return true; }

    virtual bool has(Move /*move*/) const { return true; }
    // Whether the move would lead anywhere just now.
    virtual bool allows(Move move) const
    {
        return isReady() && has(move)
               && (isMoving() || (move < Move::StepBack ? !isAtEnd() : place() > 0));
    }
    virtual void make(Move move) = 0;
    virtual void goTo(Count place) = 0;
    // From the end, it starts over.
    virtual void play() = 0;
    // Plays on to a later place at a pace of its own, and pauses nowhere else.
    virtual void playUntil(Count last, Speed pace) = 0;
    // Stays at the place shown, and gives up a jump.
    virtual void pause() = 0;

    // The places at which playing pauses, which are those of a lesson's notes.
    virtual const std::set<Count> &stops() const = 0;
    virtual void setStops(const std::set<Count> &stops) = 0;

signals:
    void moved();
    void stateChanged();
};

} // namespace nqueens
