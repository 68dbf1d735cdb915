#include "backtracking/collection.h"

#include "board/symmetry.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/settings.h"
#include "count/counter.h"
#include "worksheet/challenges.h"

namespace nqueens {
namespace {

constexpr int largestTotalled = 16;

// From its columns, such as "2 4 1 3". Anything but a solution is dropped.
std::optional<Queens> readSolution(const QString &text)
{
    const QStringList words = text.split(' ');
    if (words.size() > maxSize)
        return std::nullopt;
    Puzzle board(static_cast<int>(words.size()));
    Queens queens;
    for (const QString &word : words) {
        const int column = numberOr(word, 1, board.size(), 0) - 1;
        if (column < 0)
            return std::nullopt;
        board.setGiven({queens.count(), column});
        queens.push(column);
    }
    return board.conflicts().empty() ? std::optional(queens) : std::nullopt;
}

} // namespace

Collection::Collection(QObject *parent) : QObject(parent)
{
    load();
}

// Another window may have added to the collection, so this also runs before each change.
// A write in progress holds the settings, and reading them would wait for the disk.
void Collection::load()
{
    if (m_unsavedResets > 0 || m_saver.isBusy())
        return;
    const QVariantMap stored = readSettings("collection");
    for (const QString &text : stored["solutions"].toStringList()) {
        if (const std::optional<Queens> solution = readSolution(text))
            m_solutions.insert(*solution);
    }
    for (const QString &text : stored["challenges"].toStringList()) {
        if (const int number = numberOr(text, 1, challengeCount, 0); number > 0)
            m_challenges.insert(number - 1);
    }
}

void Collection::save()
{
    m_saver.save();
    emit changed();
}

Saver::Write Collection::nextWrite()
{
    QStringList solutions;
    for (const Queens &solution : m_solutions) {
        QStringList columns;
        for (const int column : solution)
            columns << QString::number(column + 1);
        solutions << columns.join(' ');
    }
    QStringList solved;
    for (const int challenge : m_challenges)
        solved << QString::number(challenge + 1);
    return [this, own = QVariantMap{{"solutions", solutions}, {"challenges", solved}},
            resets = m_unsavedResets] {
        QVariantMap merged = resets > 0 ? QVariantMap() : readSettings("collection");
        for (const auto &[key, values] : own.asKeyValueRange()) {
            QStringList all = values.toStringList() + merged[key].toStringList();
            all.removeDuplicates();
            merged[key] = all;
        }
        if (!writeSettings("collection", merged))
            throw Failure(tr("The settings cannot be written."), Failure::Kind::CannotWrite);
        return [this, resets] { m_unsavedResets -= resets; };
    };
}

Collection::Novelty Collection::add(const Queens &solution)
{
    load();
    // The list starts with the identity and the turns.
    const auto known = std::ranges::find_if(
        allSymmetries, [&](Symmetry symmetry) { return has(transformed(solution, symmetry)); });
    m_solutions.insert(solution);
    save();
    if (known == allSymmetries.end())
        return Novelty::New;
    if (*known == Symmetry::Identity)
        return Novelty::Repeat;
    return *known <= Symmetry::ThreeQuarterTurn ? Novelty::Turn : Novelty::MirrorImage;
}

void Collection::markSolved(int challenge)
{
    load();
    m_challenges.insert(challenge);
    save();
}

void Collection::reset()
{
    m_solutions.clear();
    m_challenges.clear();
    ++m_unsavedResets;
    save();
}

void Collection::countAll(int size)
{
    if (size > largestTotalled || m_totals.contains(size))
        return;
    m_counting.start(
        [size](const Task &task) {
            const Count solutions = countSolutions(Puzzle(size), task);
            return Totals{solutions, countFundamental(size, solutions, task)};
        },
        [this, size](const Totals &totals) {
            m_totals[size] = totals;
            emit changed();
        });
}

Count Collection::found(int size) const
{
    return static_cast<Count>(std::ranges::count(m_solutions, size, &Queens::count));
}

bool Collection::hasAll(int size) const
{
    const auto totals = m_totals.find(size);
    return totals != m_totals.end() && totals->second.solutions == found(size);
}

QString Collection::summary(int size) const
{
    std::set<Queens> classes;
    for (const Queens &solution : m_solutions) {
        if (solution.count() == size)
            classes.insert(symmetryClass(solution).front());
    }
    const QString solutions = formatCount(found(size));
    const auto totals = m_totals.find(size);
    // That a size has no solution is for the student to find out.
    if (totals == m_totals.end() || totals->second.solutions == 0) {
        return classes.empty()
                   ? tr("None found yet")
                   : plural(tr, QT_TR_N_NOOP("%1 found, in %# {class|classes}"), classes.size())
                         .arg(solutions);
    }
    return plural(tr, QT_TR_N_NOOP("%1 of %2 found, %3 of %# {class|classes}"),
                  totals->second.classes)
        .arg(solutions, formatCount(totals->second.solutions), formatCount(classes.size()));
}

} // namespace nqueens
