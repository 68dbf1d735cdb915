#include "features/marking/markskeeper.h"

namespace nqueens {

MarksKeeper::Kept::Kept(const QString &place, const SavedMarks &marks)
    : stored(marks), wanted(marks),
      saver(
          [this, place] {
              return [this, place, before = stored, sent = wanted] {
                  return [this, sent, saved = saveChanges(place, before, sent)] {
                      stored = saved;
                      hasNews = saved != sent;
                      wanted = saved.withChanges(sent, wanted);
                  };
              };
          },
          tr("Your latest marks could not be saved. Quit without them?"))
{}

void MarksKeeper::open(const QString &place, const SavedMarks &stored)
{
    std::erase_if(m_classes, [](const auto &each) {
        const Kept &kept = each.second;
        return !kept.saver.isBusy() && kept.saver.trouble().isEmpty();
    });
    const auto [found, isNew] = m_classes.try_emplace(place, place, stored);
    Kept *kept = m_open = &found->second;
    if (isNew) {
        connect(&kept->saver, &Saver::troubleChanged, this, &MarksKeeper::troubleChanged);
        connect(&kept->saver, &Saver::saved, this, [this, kept] {
            if (kept == m_open && kept->hasNews)
                emit changedElsewhere();
        });
    }
    synchronise();
}

void MarksKeeper::change(const SavedMarks &marks)
{
    if (m_open != nullptr)
        m_open->wanted = marks;
    synchronise();
}

void MarksKeeper::synchronise()
{
    if (m_open != nullptr)
        m_open->saver.save();
}

QString MarksKeeper::trouble() const
{
    for (const auto &[place, kept] : m_classes) {
        if (!kept.saver.trouble().isEmpty())
            return kept.saver.trouble();
    }
    return {};
}

bool MarksKeeper::isBusy() const
{
    return std::ranges::any_of(m_classes,
                               [](const auto &each) { return each.second.saver.isBusy(); });
}

} // namespace nqueens
