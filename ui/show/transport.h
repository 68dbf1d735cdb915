#pragma once

#include "board/square.h"
#include "search/step.h"
#include "show/clock.h"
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

struct PlaybackOptions
{
    Speed speed;
    bool skipsRejects = false;
    bool pausesAtSolutions = false;
    bool isAnimated = true;
    EventSet breakpoints;
    std::set<Count> pauseSteps;

    bool operator==(const PlaybackOptions &) const = default;
};

// One of the numbers that are shown beside what plays.
struct Counter
{
    QString name;
    QString value;
    QString widest = {}; // the value to leave room for, so that nothing jumps about

    static Counter upTo(const QString &name, Count value, Count most);
    static Counter outOf(const QString &name, Count value, Count total);
    static QString inOneLine(const QList<Counter> &counters);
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

    // How far a timeline runs, and how much of that can be gone to at once.
    virtual Count length() const = 0;
    virtual Count reached() const { return length(); }
    // What Go to may ask for, as far as that is known.
    struct Limits
    {
        std::optional<Count> lastPlace;
        std::optional<Count> solutions;
        QString noSolution; // as a sentence
    };
    virtual Limits limits() const { return {length()}; }
    virtual QList<Counter> counters() const { return {}; }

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
    void playUntil(Count last, Speed pace);
    void playToSolution();
    // Stays at the place shown, and gives up a jump.
    virtual void pause() = 0;

    const PlaybackOptions &options() const { return m_options; }
    void setOptions(const PlaybackOptions &options);
    template <typename Value>
    void setOption(Value PlaybackOptions::*option, std::type_identity_t<Value> value)
    {
        PlaybackOptions changed = m_options;
        changed.*option = std::move(value);
        setOptions(changed);
    }
    // The places at which playing pauses, which are those of a lesson's notes.
    const std::set<Count> &stops() const { return m_options.pauseSteps; }
    void setStops(const std::set<Count> &stops) { setOption(&PlaybackOptions::pauseSteps, stops); }
    // The speed of the play that is under way.
    Speed pace() const { return m_trip && m_trip->pace ? *m_trip->pace : m_options.speed; }
    // In places a second, at the place shown.
    virtual double rate() const;

signals:
    void moved();
    // For each picture of a move's animation.
    void frameChanged();
    void stateChanged();
    // The length, or what else is known of the whole.
    void extentChanged();
    void optionsChanged();

protected:
    Clock &clock() { return m_clock; }
    virtual void followOptions() {}
    void endTrip() { m_trip.reset(); }

    Count stopAfter(Count place) const;
    EventSet pauseEvents() const;
    bool pausesAt(Count place, Event event) const;
    bool isSkipped(Count place, Event event) const;

private:
    struct Trip
    {
        Count last = unlimited;
        std::optional<Speed> pace = {};
        EventSet until = {};
    };

    PlaybackOptions m_options;
    std::optional<Trip> m_trip;
    Clock m_clock;
};

} // namespace nqueens
