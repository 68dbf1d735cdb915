#include "show/recordedtransport.h"

#include <utility>

namespace nqueens {

RecordedTransport::RecordedTransport()
{
    connect(&clock(), &QTimer::timeout, this, &RecordedTransport::tick);
}

bool RecordedTransport::has(Move move) const
{
    return move == Move::StepOn || move == Move::StepBack || move == Move::Restart
           || move == Move::End;
}

void RecordedTransport::make(Move move)
{
    if (move == Move::StepOn || move == Move::StepBack)
        stepBy(move == Move::StepOn ? 1 : -1);
    else if (move == Move::Restart || move == Move::End)
        goTo(move == Move::End ? length() : 0);
}

void RecordedTransport::stepBy(int direction)
{
    pause();
    const Count end = direction > 0 ? length() : 0;
    Count next = m_place;
    while (next != end && (next == m_place || isSkipped(next, eventAt(next))))
        next += direction;
    if (next != m_place)
        show(next, animationSeconds(manualPace));
}

void RecordedTransport::goTo(Count place)
{
    pause();
    show(std::min(place, length()), 0);
}

void RecordedTransport::play()
{
    if (std::exchange(m_isPlaying, true))
        return;
    if (isAtEnd())
        show(0, 0);
    clock().setDueBetween(0, 0);
    clock().start();
    emit stateChanged();
}

void RecordedTransport::pause()
{
    endTrip();
    if (std::exchange(m_isPlaying, false))
        emit stateChanged();
}

void RecordedTransport::show(Count place, double seconds)
{
    m_place = place;
    m_fraction = options().isAnimated && seconds > 0 ? 0 : 1;
    clock().animate(seconds, 1);
    if (m_fraction < 1 && !clock().isActive())
        clock().start();
    arrive();
    emit moved();
    emit frameChanged();
}

void RecordedTransport::tick()
{
    if (m_fraction < 1) {
        m_fraction = clock().fraction();
        emit frameChanged();
    }
    if (const double overdue = clock().overdue(); m_isPlaying && overdue >= 0) {
        const double speed = rate();
        Count next = m_place;
        double spent = 0;
        bool pauses = isAtEnd();
        while (!pauses && spent <= overdue) {
            const Event event = eventAt(++next);
            spent += isSkipped(next, event) ? 0 : dwellSeconds(event, speed);
            pauses = next == length() || pausesAt(next, event);
        }
        clock().delay(spent);
        if (pauses)
            pause();
        show(next, animationSeconds(speed));
    }
    if (!m_isPlaying && m_fraction >= 1)
        clock().stop();
}

} // namespace nqueens
