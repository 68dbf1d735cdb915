#include "follow/followed.h"

#include "follow/onesize.h"
#include "follow/reader.h"

namespace nqueens::follow {
namespace {

// Enough to tell one reading from another.
constexpr std::size_t entriesForTrial = 10'000;

bool isRightAs(const Printout &printout, const Reading &reading, bool isWhole, const Task &task)
{
    const std::size_t entries = std::min(printout.entries.size(), entriesForTrial);
    const Trail trail = trailOf(printout, reading, entries, task);
    return !trail.offBoard
           && judge(trail, isWhole && entries == printout.entries.size(), task, 1).findings.empty();
}

// A right program is never accused, so any reading in which it is right is taken.
Reading chooseReading(const Printout &printout, std::vector<Reading> readings, bool isWhole,
                      const Task &task)
{
    const std::size_t entries = std::min(printout.entries.size(), entriesForTrial);
    const bool isByColumns = printout.form != Printout::Form::Lists
                             && trailOf(printout, readings.front(), entries, task).fillsColumns();
    for (Reading &reading : readings)
        reading.isByColumns = isByColumns;
    const auto isRight = [&](const Reading &reading) {
        return isRightAs(printout, reading, isWhole, task);
    };
    const auto right =
        readings.size() > 1 ? std::ranges::find_if(readings, isRight) : readings.end();
    return right != readings.end() ? *right : readings.front();
}

// The same placings, where each one first lifts the queens from its own line on.
Printout withLifts(const Printout &placings, std::int8_t Spot::*line)
{
    Printout moves{.form = Printout::Form::Moves, .isPastLimit = placings.isPastLimit};
    std::vector<Spot> standing;
    const auto note = [&](Passage passage, Spot spot, bool isRemoval) {
        moves.open(passage, isRemoval);
        moves.add(spot.row, spot.column);
    };
    for (const Printout::Entry &entry : placings.entries) {
        const Spot placed = placings.spotsOf(entry).front();
        for (; !standing.empty() && standing.back().*line >= placed.*line; standing.pop_back())
            note(entry.passage, standing.back(), true);
        note(entry.passage, standing.emplace_back(placed), false);
    }
    return moves;
}

// A program may lift its queens and print only where it places them.
void addUnsaidLifts(Printout &printout, std::optional<int> size, const Task &task)
{
    if (printout.form != Printout::Form::Moves
        || std::ranges::any_of(printout.entries, &Printout::Entry::isRemoval))
        return;
    for (const auto line : {&Spot::row, &Spot::column}) {
        Printout moves = withLifts(printout, line);
        const std::vector<Reading> readings = readingsOf(moves, size);
        if (readings.empty())
            return;
        // Without a solution, queens that were never lifted are as likely.
        const Reading reading = chooseReading(moves, readings, false, task);
        const std::size_t entries = std::min(moves.entries.size(), entriesForTrial);
        if (!trailOf(moves, reading, entries, task).solutionSteps.empty()
            || (entries < moves.entries.size() && isRightAs(moves, reading, false, task))) {
            printout = std::move(moves);
            return;
        }
    }
}

// What keeps the boards from being those of a search, whatever it does right or wrong.
Obstacle obstacleIn(const Printout &printout, const Trail &trail)
{
    const int size = trail.reading.size;
    const bool isAlwaysFull =
        printout.form != Printout::Form::Moves && size > 1
        && std::ranges::all_of(printout.entries, [&](const Printout::Entry &entry) {
               return entry.spotCount >= size;
           });
    if (isAlwaysFull) {
        const bool isOverwritten = printout.form == Printout::Form::Lists && trail.boards > 1
                                   && trail.placed < trail.boards + size
                                   && std::ranges::any_of(trail.nodes, &Trail::Node::isAttacked);
        return isOverwritten ? Obstacle::StaleEntries : Obstacle::NotStepByStep;
    }
    if (trail.slips > 0 && trail.slips == trail.leaps && trail.shrinkings == 0)
        return Obstacle::StaleEntries;
    return trail.placed == 0 && !trail.offBoard ? Obstacle::NoBoards : Obstacle::None;
}

} // namespace

Count Followed::lastStep() const
{
    const bool hasEnd = obstacle == Obstacle::None && judgement.ending != Ending::Open;
    return trail.steps.size() - (hasEnd ? 0 : 1);
}

Passage Followed::passageAt(Count step) const
{
    return step < trail.steps.size() ? trail.steps[step].passage
                                     : trail.offBoard.value_or(trail.steps.back().passage);
}

Followed followOutput(std::string output, std::optional<int> size, Portion portion,
                      const Task &task)
{
    if (portion != Portion::Whole)
        output.resize(output.find_last_of("\r\n") + 1);
    Followed followed{Transcript(std::move(output))};
    const auto refuse = [&](Obstacle obstacle, int ofSize) {
        followed.obstacle = obstacle;
        followed.trail = {{ofSize}};
        followed.judgement = {.ending = portion == Portion::SoFar ? Ending::Open : Ending::Unknown};
        return std::move(followed);
    };

    Printout printout = readPrintout(followed.transcript.text(), size, task);
    const int stated = keepOneSize(printout, followed.transcript.text(), size);
    if (stated > 0) {
        if (size.value_or(stated) != stated)
            return refuse(Obstacle::OtherSize, stated);
        size = stated;
    }
    followed.hasOtherSizes = printout.hasOtherSizes;
    addUnsaidLifts(printout, size, task);
    const std::vector<Reading> readings = readingsOf(printout, size);
    if (readings.empty())
        return refuse(Obstacle::NoBoards, size.value_or(0));
    if (printout.width > 0 && printout.width < size.value_or(0) && printout.entries.size() > 1)
        return refuse(Obstacle::OtherSize, printout.width);
    const bool isWhole = portion == Portion::Whole && !printout.isPastLimit;
    const Reading reading = chooseReading(printout, readings, isWhole, task);
    Trail &trail = followed.trail;
    trail = trailOf(printout, reading, printout.entries.size(), task);
    followed.form = printout.form;
    if (const Obstacle obstacle = obstacleIn(printout, trail); obstacle != Obstacle::None)
        return refuse(obstacle, reading.size);
    printout = {};

    followed.judgement = judge(trail, isWhole && !trail.isPastLimit && !trail.offBoard, task);
    // Such boards may as well be misread, or the candidates of a program that tests them whole.
    const bool isDoubtful = followed.findings().empty()
                                ? trail.solutionSteps.empty()
                                : followed.findings().front().kind != Finding::Kind::LeftBehind;
    if (5 * trail.leaps > trail.boards && isDoubtful)
        return refuse(Obstacle::NotStepByStep, reading.size);
    if (trail.offBoard)
        followed.judgement.ending = Ending::OffBoard;
    else if (trail.isPastLimit || portion == Portion::UpToLimit)
        followed.judgement.ending = Ending::AtLimit;
    return followed;
}

} // namespace nqueens::follow
