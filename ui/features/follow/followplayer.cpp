#include "features/follow/followplayer.h"

#include "features/follow/follownarrator.h"
#include "follow/replay.h"
#include <QFileInfo>

namespace nqueens {
namespace {

constexpr int feedPollMs = 100;

void keepStartOf(const follow::Followed &followed, follow::Portion portion, KeptOutput &kept)
{
    constexpr std::size_t most = std::size_t{KeptOutput::mostMegabytes} << 20;
    const std::string_view text = followed.transcript.text();
    kept.output =
        QString::fromUtf8(text.size() <= most ? text : text.substr(0, text.rfind('\n', most) + 1));
    kept.isCut = text.size() > most || portion != follow::Portion::Whole;
}

} // namespace

FollowPlayer::FollowPlayer(CurrentView &view) : m_view(view)
{
    setOption(&PlaybackOptions::breakpoints, EventSet().with(Event::Backtrack));
    m_poll.setInterval(feedPollMs);
    connect(&m_poll, &QTimer::timeout, this, &FollowPlayer::readFeed);
    connect(&m_reading, &Job::failed, this, [this](const QString &message) {
        close();
        emit failed(message);
    });
    view.watch({&setting::page, &setting::followed}, this, [this] { followView(); });
    view.watch({&setting::followRequest}, this, [this] {
        if (const FollowRequest request = m_view[setting::followRequest]; !request.path.isEmpty()) {
            m_view.set(setting::followRequest, {});
            open(request);
        }
    });
}

bool FollowPlayer::hasSearch() const
{
    return followed() && followed()->obstacle == follow::Obstacle::None;
}

bool FollowPlayer::plays(const KeptOutput &kept) const
{
    return kept == m_state.kept
           || (!m_earlier.isEmpty() && kept.size == m_state.kept.size
               && m_earlier.contains(qHash(kept.output)));
}

void FollowPlayer::followView()
{
    const KeptOutput asked = m_view[setting::followed];
    if (m_view[setting::page] == setting::followPage && !asked.output.isEmpty() && !plays(asked)) {
        switchTo(asked);
        read([printed = asked.printed()] { return printed; }, true);
    }
    publish();
}

// A note on another page must not carry somebody's output with it.
void FollowPlayer::publish()
{
    m_view.set(setting::followed,
               m_view[setting::page] == setting::followPage ? kept() : KeptOutput());
}

void FollowPlayer::switchTo(const KeptOutput &kept, std::shared_ptr<ProgramFeed> feed)
{
    pause();
    m_reading.cancel();
    m_state.kept = kept;
    m_state.feed = std::move(feed);
    m_state.source = {};
    m_earlier.clear();
    m_isSwitching = true;
    m_wanted.reset();
    m_wantsToPlay = false;
    m_newsRead = 0;
    m_state.feed ? m_poll.start() : m_poll.stop();
    publish();
    emit stateChanged();
    emit changed();
}

void FollowPlayer::open(const FollowRequest &request)
{
    const QFileInfo file(request.path);
    const bool isSaved = request.path != "-" && file.isFile();
    switchTo({.name = isSaved ? file.fileName() : QString(), .size = request.size},
             std::make_shared<ProgramFeed>(request.path));
    m_wanted = request.step;
    m_wantsToPlay = request.plays || (!isSaved && !request.step);
    if (!isSaved)
        take(std::make_shared<follow::Followed>(
            follow::followOutput({}, {}, follow::Portion::SoFar)));
    m_view.set(setting::page, setting::followPage);
}

void FollowPlayer::paste(const QString &text)
{
    switchTo({});
    read(
        [text] {
            constexpr std::size_t most = std::size_t{follow::Transcript::mostMegabytes} << 20;
            Printed printed{text.toStdString()};
            if (printed.bytes.size() > most)
                printed = {printed.bytes.substr(0, most), follow::Portion::UpToLimit};
            return printed;
        },
        false);
    m_view.set(setting::page, setting::followPage);
}

void FollowPlayer::close()
{
    switchTo({});
    take(nullptr);
}

void FollowPlayer::setSize(int size)
{
    if (size == kept().size)
        return;
    pause();
    m_state.kept.size = size;
    m_earlier.clear();
    m_reading.cancel();
    m_newsRead = 0;
    if (m_state.feed)
        m_poll.start();
    else
        read(m_state.source, !kept().output.isEmpty());
    publish();
}

void FollowPlayer::readFeed()
{
    if (m_reading.isRunning() || m_state.feed->news() == m_newsRead)
        return;
    m_newsRead = m_state.feed->news();
    read([feed = m_state.feed] { return feed->soFar(); }, false);
}

void FollowPlayer::read(const std::function<Printed()> &source, bool isKept)
{
    m_state.source = source;
    m_reading.start(
        [source, size = kept().toldSize()](const Task &task) {
            Printed printed = source();
            const follow::Portion portion = printed.portion;
            return std::pair(std::make_shared<const follow::Followed>(
                                 followPrinted(std::move(printed), size, task)),
                             portion);
        },
        [this, isKept](const std::pair<SharedOutput, follow::Portion> &result) {
            if (result.second != follow::Portion::SoFar)
                m_poll.stop();
            if (!isKept) {
                keepStartOf(*result.first, result.second, m_state.kept);
                m_earlier << qHash(kept().output);
            }
            take(result.first);
        });
}

void FollowPlayer::take(const SharedOutput &followed)
{
    const bool isNew = std::exchange(m_isSwitching, false) || !hasSearch();
    // At the end of what a running program has printed, it waits for more.
    const bool wasWaiting =
        !isNew && isAtEnd() && m_state.followed->judgement.ending == follow::Ending::Open;
    m_state.followed = followed;
    if (!hasSearch()) {
        RecordedTransport::goTo(0);
    } else if (isNew || place() > length() || (m_wanted && wasWaiting)) {
        RecordedTransport::goTo(m_wanted.value_or(isNew ? 0 : length()));
    } else {
        m_before = m_position = positionAt(*followed, place());
        emit frameChanged();
    }
    // A step that was asked for may not have been printed yet.
    const bool playsOn = wasWaiting && !m_wanted;
    if (hasSearch() && m_wanted <= length())
        m_wanted.reset();
    publish();
    emit extentChanged();
    emit stateChanged();
    emit changed();
    if (hasSearch() && (std::exchange(m_wantsToPlay, false) || playsOn) && !isAtEnd()
        && m_view[setting::page] == setting::followPage)
        play();
}

FollowPlayer::State FollowPlayer::state() const
{
    State state = m_state;
    state.place = destination();
    return state;
}

void FollowPlayer::resume(const State &state)
{
    if (!state.source && !state.feed)
        return;
    switchTo(state.kept, state.feed);
    m_wanted = state.place;
    if (!state.feed)
        read(state.source, !state.kept.output.isEmpty());
}

Frame FollowPlayer::frame() const
{
    Frame shown{m_before, m_position, fraction()};
    if (isPlaying() && rate() * Haste::leastToSee > 1)
        shown.haste = {.overview = FollowNarrator::overview(),
                       .isBlurred = rate() * Clock::frameMs > 1000};
    return shown;
}

Transport::Limits FollowPlayer::limits() const
{
    return {length(), hasSearch() ? followed()->trail.solutionSteps.size() : 0,
            tr("The program reaches no solution.")};
}

QList<Counter> FollowPlayer::counters() const
{
    if (!hasSearch())
        return {};
    return QList{Counter::outOf(tr("Step"), place(), length())}
           + followCounters(*followed(), m_position);
}

// Playing pauses at the first finding, as at a breakpoint.
Event FollowPlayer::eventAt(Count place) const
{
    const std::vector<follow::Trail::Step> &steps = followed()->trail.steps;
    return place >= steps.size() || findingAfter(0) == place ? Event::Backtrack
                                                             : steps[place].event;
}

void FollowPlayer::arrive()
{
    m_before =
        std::exchange(m_position, hasSearch() ? positionAt(*followed(), place()) : Position());
    if (fraction() >= 1)
        m_before = m_position;
}

std::optional<Count> FollowPlayer::findingAfter(Count step) const
{
    if (!hasSearch())
        return std::nullopt;
    const std::size_t passed = findingsUpTo(*followed(), step).size();
    return passed < followed()->findings().size()
               ? std::optional<Count>(followed()->findings()[passed].step)
               : std::nullopt;
}

std::optional<Count> FollowPlayer::targetOf(Move move) const
{
    const follow::Trail &trail = followed()->trail;
    const Count now = std::min<Count>(place(), trail.steps.size() - 1);
    const follow::Trail::Node &node = trail.nodes[trail.steps[now].node];
    const auto isLift = [&](Count step) { return trail.steps[step].event == Event::Remove; };
    const auto &solutions = trail.solutionSteps;
    switch (move) {
    case Move::StepOver:
        return std::min(trail.steps[now].event == Event::Place ? node.liftedAt : place() + 1,
                        length());
    case Move::StepOut:
        return std::min<Count>(trail.nodes[node.parent].liftedAt, length());
    case Move::NextBacktrack:
        for (Count step = now + 1; step < trail.steps.size(); ++step) {
            if (isLift(step))
                return step;
        }
        return length();
    case Move::PreviousBacktrack:
        for (Count step = place(); step-- > 0;) {
            if (isLift(step))
                return step;
        }
        return 0;
    case Move::NextSolution: {
        const auto next = std::ranges::upper_bound(solutions, place());
        return next != solutions.end() ? *next : length();
    }
    case Move::PreviousSolution: {
        const auto next = std::ranges::lower_bound(solutions, place());
        return next != solutions.begin() ? *(next - 1) : 0;
    }
    default:
        return std::nullopt;
    }
}

void FollowPlayer::make(Move move)
{
    if (!isReady())
        return;
    if (const std::optional<Count> target = targetOf(move))
        goTo(*target);
    else
        RecordedTransport::make(move);
}

void FollowPlayer::goTo(Count place)
{
    if (isReady())
        RecordedTransport::goTo(place);
    else
        m_wanted = place;
}

void FollowPlayer::play()
{
    if (isReady())
        RecordedTransport::play();
}

void FollowPlayer::goToSolution(Count number)
{
    if (isReady() && number >= 1 && number <= followed()->trail.solutionSteps.size())
        goTo(followed()->trail.solutionSteps[number - 1]);
}

} // namespace nqueens
