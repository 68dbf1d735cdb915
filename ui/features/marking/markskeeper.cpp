#include "features/marking/markskeeper.h"

#include "core/failure.h"

namespace nqueens {

MarksKeeper::MarksKeeper()
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, &MarksKeeper::synchronise);
}

MarksKeeper::~MarksKeeper()
{
    m_job.reset();
    for (const auto &[place, versions] : m_classes.asKeyValueRange()) {
        try {
            // The last write may or may not have been made.
            const SavedMarks sent = m_sent.value(place, versions).wanted;
            saveChanges(place, versions.stored, sent);
            saveChanges(place, sent, versions.wanted);
        } catch (const Failure &failure) {
            qWarning("%s", qPrintable(failure.message()));
        }
    }
}

void MarksKeeper::open(const QString &place, const SavedMarks &stored)
{
    m_place = place;
    if (!m_classes.contains(place))
        m_classes[place] = {stored, stored};
    synchronise();
}

void MarksKeeper::change(const SavedMarks &marks)
{
    m_classes[m_place].wanted = marks;
    synchronise();
}

// One at a time, so that an older write never lands after a newer.
void MarksKeeper::synchronise()
{
    if (isBusy() || m_classes.isEmpty())
        return;
    m_sent = m_classes;
    m_job->start(
        [classes = m_classes](const Task &) {
            std::pair<Classes, QString> outcome;
            for (const auto &[place, sent] : classes.asKeyValueRange()) {
                try {
                    outcome.first[place] = {saveChanges(place, sent.stored, sent.wanted),
                                            sent.wanted};
                } catch (const Failure &failure) {
                    outcome.second = failure.message();
                }
            }
            return outcome;
        },
        [this](const auto &outcome) { takeIn(outcome.first, outcome.second); });
}

void MarksKeeper::takeIn(const Classes &saved, const QString &trouble)
{
    const SavedMarks before = marks();
    m_sent.clear();
    for (const auto &[place, sent] : saved.asKeyValueRange()) {
        Versions &versions = m_classes[place];
        versions = {sent.stored, sent.stored.withChanges(sent.wanted, versions.wanted)};
    }
    const auto isSaved = [](const Versions &versions) {
        return versions.stored == versions.wanted;
    };
    m_classes.removeIf(
        [&](Classes::iterator each) { return each.key() != m_place && isSaved(*each); });
    if (!trouble.isEmpty())
        m_retry.start();
    else if (!std::ranges::all_of(m_classes, isSaved))
        synchronise();
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
    if (marks() != before)
        emit changedElsewhere();
}

} // namespace nqueens
