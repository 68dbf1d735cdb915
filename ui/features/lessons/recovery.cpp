#include "features/lessons/recovery.h"

#include "core/mishaps.h"
#include "core/outputfile.h"
#include "core/settings.h"

#include "features/lessons/contents.h"
#include <QDir>
#include <QLockFile>
#include <QSysInfo>
#include <QUuid>

namespace nqueens {
namespace {

constexpr int delayMs = 1000;
constexpr QStringView originKey = u"recoveredFrom";

QDir folderOfCopies()
{
    return folderOfSettings() + "/recovery";
}

Recovery::Copy copyAt(const QString &path)
{
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    // A lock is stale when its process has gone, and never by its age.
    lock->setStaleLockTime(0);
    return {path, lock};
}

// Qt can tell only on the lock's own computer whether its process has gone. It removes a lock on
// request unless a running process holds that file.
bool lockUnlessHeld(QLockFile &lock)
{
    return lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0));
}

QList<Recovery::Found> leftIn(const QDir &folder)
{
    QList<Recovery::Found> left;
    for (const QFileInfo &file : folder.entryInfoList({"*.nqueens"}, QDir::Files)) {
        Recovery::Found found{.copy = copyAt(file.filePath()), .written = file.lastModified()};
        found.copy.lock->getLockInfo(nullptr, &found.otherComputer, nullptr);
        if (found.otherComputer == QSysInfo::machineHostName())
            found.otherComputer.clear();
        if (!lockUnlessHeld(*found.copy.lock))
            continue;
        try {
            found.lesson = readLessonFile(found.copy.path);
            const QJsonObject origin = found.lesson.source.take(originKey).toObject();
            found.origin = {origin["path"].toString(), origin["fingerprint"].toString().toUtf8()};
        } catch (const Failure &failure) {
            found.damage = failure.message();
        }
        left << found;
    }
    std::ranges::sort(left, std::greater(), [](const Recovery::Found &found) {
        return std::pair(!found.damage.isEmpty(), found.written);
    });
    return left;
}

} // namespace

Recovery::Recovery(const LessonPlayer &player, const Origin &origin)
    : m_player(player), m_origin(origin),
      m_copy(copyAt(
          folderOfCopies().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".nqueens")))
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::update);
    connect(&player, &LessonPlayer::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start(delayMs);
    });
    connect(&m_saver, &Saver::troubleChanged, this, [this] {
        if (const QString cause = m_saver.trouble(); !cause.isEmpty())
            Mishaps::report(tr("Unsaved work has no recovery copy, so save often. %1").arg(cause));
    });
}

Recovery::~Recovery()
{
    m_saver.save();
}

Saver::Write Recovery::nextUpdate()
{
    if (m_isGivenUp || !m_player.isModified())
        return [this, copy = m_copy] {
            discard(copy);
            return [this] { m_copied.reset(); };
        };
    Lesson lesson = m_player.snapshot();
    lesson.source[originKey] =
        QJsonObject{{"path", m_origin.path}, {"fingerprint", QString(m_origin.fingerprint)}};
    return [this, copy = m_copy, lesson, work = m_player.lesson()] {
        QDir().mkpath(QFileInfo(copy.path).path());
        if (!copy.lock->isLocked())
            copy.lock->tryLock(0);
        writeFile(copy.path, writeLesson(lesson));
        return [this, work] { m_copied = work; };
    };
}

void Recovery::update()
{
    // Playing through a lesson changes no work.
    const std::optional<Lesson> work =
        m_player.isModified() ? std::optional(m_player.lesson()) : std::nullopt;
    const bool isSame = work && m_copied ? work->hasSameWork(*m_copied) : !work && !m_copied;
    if (!isSame || m_saver.isBusy())
        m_saver.save();
}

void Recovery::findLeftWork(const std::function<void(const QList<Found> &)> &offer)
{
    m_finding.start([folder = folderOfCopies().path()](const Task &) { return leftIn(folder); },
                    offer);
}

void Recovery::takeOver(const Copy &copy)
{
    discard(std::exchange(m_copy, copy));
    m_copied = m_player.lesson();
}

void Recovery::discard(const Copy &copy)
{
    QFile::remove(copy.path);
}

} // namespace nqueens
