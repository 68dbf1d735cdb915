#include "features/lessons/lessonfiles.h"

#include "core/failure.h"
#include "core/language.h"
#include "core/outputfile.h"
#include "core/outputtarget.h"
#include "core/textfile.h"
#include "features/lessons/recentmenu.h"
#include "widgets/actions.h"
#include "widgets/prompts.h"

#include "features/lessons/contents.h"
#include <QLocale>

namespace nqueens {
namespace {

constexpr qsizetype longestWindowTitle = 120;

QString nameOf(const Lesson &lesson, const QString &path)
{
    const QString title = lesson.title.simplified().left(longestWindowTitle);
    return title.isEmpty() ? QFileInfo(path).fileName() : title;
}

// A file that has gone holds nothing to lose.
bool holdsOtherText(const QString &path, const QByteArray &fingerprint)
{
    try {
        return QFileInfo(path).isFile()
               && fingerprintOf(readTextFile(path, Lesson::mostMegabytes)) != fingerprint;
    } catch (const Failure &) {
        return true;
    }
}

} // namespace

LessonFiles::LessonFiles(LessonPlayer &player, QWidget *window)
    : QObject(window), m_player(player), m_window(window)
{
    connect(&m_saving, &Job::failed, this, [this](const QString &message) {
        m_afterSaving.clear();
        showProblem(m_window, message);
    });
    connect(&m_saving, &Job::progressed, this, [this] {
        while (!m_saving.isRunning() && !m_afterSaving.isEmpty())
            m_afterSaving.takeFirst()();
    });
    connect(&m_player, &LessonPlayer::changed, this, &LessonFiles::showTitle);
    showTitle();
}

void LessonFiles::addActions(MenuPlace menu)
{
    addCommand(
        menu,
        {"save", tr("&Save"), tr("Save the puzzle, the notes and the view"), {QKeySequence::Save}},
        [this] { save(); });
    addCommand(menu,
               {"saveAs",
                tr("Save &as…"),
                tr("Save the lesson under another name"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { askForName(); });
}

void LessonFiles::showTitle()
{
    QString name = nameOf(m_player.lesson(), m_file.path);
    m_window->setWindowTitle(name.isEmpty()
                                 ? tr("N-Queens[*]")
                                 : tr("%1[*] – N-Queens").arg(name.replace("[*]", "[*][*]")));
    m_window->setWindowModified(m_player.isModified());
}

void LessonFiles::adopt(const Lesson &lesson, const QString &path)
{
    const bool isFile = !path.isEmpty() && !path.startsWith(':') && QFileInfo(path).isFile()
                        && !descriptorNamed(path);
    m_file = {isFile && !lesson.source.isEmpty() ? QFileInfo(path).absoluteFilePath() : QString(),
              lesson.fingerprint};
    if (isFile)
        RecentMenu::remember(path);
    m_readyLesson = isReadyLesson(path) ? path : QString();
    m_player.open(lesson);
}

void LessonFiles::handOver(const std::function<void(const Work &)> &take)
{
    if (m_saving.isRunning()) {
        m_afterSaving << [=, this] { handOver(take); };
        return;
    }
    take({m_player.snapshot(), m_player.currentNote(), m_file, m_player.isModified(),
          m_readyLesson});
}

void LessonFiles::takeOver(const Work &work)
{
    // Read afresh, a ready lesson is in this window's language.
    const bool isReady =
        !work.readyLesson.isEmpty() && !work.isModified && work.file.path.isEmpty();
    m_file = work.file;
    m_readyLesson = work.readyLesson;
    m_player.open(isReady ? readLessonFile(m_readyLesson) : work.lesson);
    if (work.note)
        m_player.goToNote(*work.note);
    if (work.isModified)
        m_player.markSaved(std::nullopt);
}

void LessonFiles::save(const std::function<void()> &then)
{
    if (m_file.path.isEmpty())
        askForName(then);
    else
        write(m_file.path, m_file.fingerprint, then);
}

void LessonFiles::askForName(const std::function<void()> &then)
{
    //: A suggested file name.
    const QString fresh = QDir(RecentMenu::latestFolder()).filePath(tr("lesson") + ".nqueens");
    askToSave(m_window,
              {tr("Save the lesson"), m_file.path.isEmpty() ? fresh : m_file.path,
               tr("Lessons (*.nqueens)")},
              [this, then](const QString &path) { saveAs(path, then); });
}

void LessonFiles::saveAs(const QString &path, const std::function<void()> &then)
{
    write(path, std::nullopt, then);
}

// With a fingerprint, only over the text that it stands for.
void LessonFiles::write(const QString &path, const std::optional<QByteArray> &expected,
                        const std::function<void()> &then)
{
    // Two writes of one file could finish in the wrong order.
    if (m_saving.isRunning()) {
        m_afterSaving << [=, this] { expected ? save(then) : saveAs(path, then); };
        return;
    }
    m_saving.start(
        [path, expected, lesson = m_player.snapshot()](const Task &) -> std::optional<QByteArray> {
            if (expected && holdsOtherText(path, *expected))
                return std::nullopt;
            const QByteArray text = writeLesson(lesson);
            writeFile(path, text);
            return fingerprintOf(text);
        },
        [this, path, then, saved = m_player.lesson()](const std::optional<QByteArray> &written) {
            if (!written) {
                m_afterSaving.clear();
                askAboutChangedFile(then);
                return;
            }
            RecentMenu::remember(path);
            m_file = {path, *written};
            m_player.markSaved(saved);
            if (then)
                whenSafe(then);
        });
}

void LessonFiles::askAboutChangedFile(const std::function<void()> &then)
{
    askToChoose(
        m_window,
        tr("%1 has changed on disk since it was opened here. Replacing it loses those changes.")
            .arg(QFileInfo(m_file.path).fileName()),
        {tr("Save &as…"), [=, this] { askForName(then); }},
        {tr("&Replace"), [=, this] { saveAs(m_file.path, then); }});
}

void LessonFiles::offerRecovery()
{
    m_recovery.findLeftWork([this](const QList<Recovery::Found> &left) { offerInTurn(left); });
}

void LessonFiles::offerInTurn(QList<Recovery::Found> left)
{
    if (left.isEmpty())
        return;
    const Recovery::Found found = left.takeFirst();
    const QString time = localeOfLanguage().toString(found.written, QLocale::ShortFormat);
    const Choice discard{tr("&Discard"), [=, this] {
                             Recovery::discard(found.copy);
                             offerInTurn(left);
                         }};
    if (!found.damage.isEmpty()) {
        askToChoose(m_window,
                    tr("The recovery copy of unsaved work from %1 cannot be opened. A text editor "
                       "may still show its notes.")
                            .arg(time)
                        + "\n\n" + found.damage,
                    {tr("&Keep it"), [=, this] { offerInTurn(left); }}, discard, tr("&Later"));
        return;
    }
    const QString name = nameOf(found.lesson, found.origin.path);
    const QString where = found.otherComputer.isEmpty()
                              ? QString()
                              : tr("It was left on the computer %1, and may still be open there.")
                                    .arg(found.otherComputer);
    askToChoose(
        m_window,
        inTurn({name.isEmpty()
                    ? tr("The program ended with unsaved work, last changed on %1. Recover it?")
                          .arg(time)
                    : tr("The program ended with unsaved work on “%1”, last changed on %2. Recover "
                         "it?")
                          .arg(name, time),
                where}),
        {tr("&Recover"), [=, this] { whenSafe([=, this] { recover(found); }); }}, discard,
        tr("&Later"));
}

void LessonFiles::recover(const Recovery::Found &found)
{
    m_file = found.origin;
    m_player.open(found.lesson);
    m_player.markSaved(std::nullopt);
    m_recovery.takeOver(found.copy);
}

void LessonFiles::whenSafe(const std::function<void()> &proceed)
{
    if (m_saving.isRunning()) {
        m_afterSaving << [=, this] { whenSafe(proceed); };
        return;
    }
    if (!m_player.isModified()) {
        proceed();
        return;
    }
    askToChoose(m_window, tr("Save the changes to the puzzle and its notes?"),
                {tr("&Save"), [this, proceed] { save(proceed); }}, {tr("&Discard"), proceed});
}

} // namespace nqueens
