#include "features/lessons/lessonfiles.h"

#include "core/failure.h"
#include "core/language.h"
#include "core/outputfile.h"
#include "core/outputtarget.h"
#include "core/textfile.h"
#include "features/lessons/recentmenu.h"
#include "widgets/actions.h"
#include "widgets/prompts.h"

#include "core/numbers.h"
#include "core/text.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>
#include <QRegularExpression>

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

// None unless all the boards are solutions of one size.
std::vector<Queens> solutionsOf(const TextBoards &read)
{
    std::vector<Queens> solutions;
    for (const TextBoard &board : read.boards) {
        const std::optional<Queens> solution = board.solution();
        if (!solution || board.size != read.boards.front().size)
            return {};
        solutions.push_back(*solution);
    }
    return solutions;
}

QString whyNotShown(const TextBoards &read)
{
    return plural(Text::tr,
                  QT_TRANSLATE_N_NOOP("Text", "It holds %# {board|boards}. Several can be "
                                              "opened only if all are solutions of one size."),
                  read.boards.size());
}

} // namespace

LessonFiles::LessonFiles(LessonStage &stage, const Menus &menus, QWidget *window)
    : QObject(window), m_stage(stage), m_player(stage.lesson()), m_window(window)
{
    for (const Job *job : {&m_reading, &m_saving})
        connect(job, &Job::failed, this,
                [this](const QString &message) { showProblem(m_window, message); });
    connect(&m_saving, &Job::failed, this, [this] { m_afterSaving.clear(); });
    connect(&m_saving, &Job::progressed, this, [this] {
        while (!m_saving.isRunning() && !m_afterSaving.isEmpty())
            m_afterSaving.takeFirst()();
    });
    connect(&m_player, &LessonPlayer::changed, this, &LessonFiles::showTitle);
    showTitle();
    addActions(menus[Section::Lessons]);
    addPaste(menus[Section::Clipboard]);
    addReadyLessons(addSubmenu(menus[Section::Presenting], tr("Ready &lessons")));
}

void LessonFiles::addActions(MenuPlace menu)
{
    addCommand(menu,
               {"newLesson",
                tr("&New"),
                tr("Start afresh, with an empty board and no notes"),
                {QKeySequence::New}},
               [this] {
                   whenSafe(
                       [this] { adopt({.puzzle = Puzzle(m_player.boardToEdit().size())}, {}); });
               });
    addCommand(menu,
               {"open", tr("&Open…"), tr("Open a lesson or a puzzle file"), {QKeySequence::Open}},
               [this] { askForFile(); });
    auto *recent = new RecentMenu(&menu.menu);
    menu.menu.insertMenu(menu.before, recent);
    connect(recent, &RecentMenu::chosen, this, qOverload<const QString &>(&LessonFiles::open));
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

void LessonFiles::addPaste(MenuPlace menu)
{
    addCommand(menu,
               {"paste",
                tr("&Paste a board"),
                tr("Open the solution, puzzle or lesson on the clipboard"),
                {QKeySequence::Paste}},
               [this] {
                   if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
                       open(*data);
               });
}

void LessonFiles::addReadyLessons(QMenu &menu)
{
    QString subject;
    for (const QFileInfo &file : QDir(":/lessons").entryInfoList()) {
        // A name begins with its number, or with its subject and then that.
        const QString next = file.baseName().section(QRegularExpression("\\d"), 0, 0);
        if (std::exchange(subject, next) != next)
            menu.addSeparator();
        const QByteArray id = "lesson." + file.baseName().toUtf8();
        addCommand(menu,
                   {id.constData(), menuText(readLessonFile(file.filePath()).title),
                    tr("Open this ready lesson")},
                   [this, path = file.filePath()] { open(path); });
    }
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

Habits LessonFiles::habits() const
{
    return {m_stage.playback.convention(), m_stage.playback.puzzle().size()};
}

void LessonFiles::take(const Contents &contents, const QString &path)
{
    if (const auto *lesson = std::get_if<Lesson>(&contents))
        whenSafe([this, opened = *lesson, path] { adopt(opened, path); });
    else
        show(std::get<TextBoards>(contents), path);
}

void LessonFiles::show(const TextBoards &read, const QString &path)
{
    const TextBoard board = read.boards.front();
    const Choice asQueens{tr("&Queens"),
                          [=, this] { showBoard(board.withBlockedAsQueens(), path); }};
    if (const std::vector<Queens> solutions = solutionsOf(read); !solutions.empty()) {
        emit m_stage.solutionsOpened(solutions);
    } else if (read.boards.size() > 1) {
        showProblem(m_window, whyNotShown(read));
    } else if (read.doubt == TextBoards::Doubt::Pairs) {
        askToChoose(m_window,
                    plural(tr,
                           QT_TR_N_NOOP("The text lists %# {square|squares} for a board of size "
                                        "%1. Does it mean queens or blocked squares?"),
                           board.blocked.size())
                        .arg(board.size),
                    asQueens, {tr("&Blocked squares"), [=, this] { showBoard(board, path); }});
    } else if (read.doubt == TextBoards::Doubt::Stars) {
        whenSafe([=, this] {
            adopt({.puzzle = board.puzzle()}, path);
            askToChoose(m_window,
                        tr("A star is a blocked square, but this board has one in each row. Read "
                           "the stars as queens?"),
                        {tr("Read as &queens"),
                         [=, this] {
                             adopt({.puzzle = Puzzle(board.size)}, {});
                             asQueens.run();
                         }},
                        {}, tr("Keep them &blocked"));
        });
    } else {
        showBoard(board, path);
    }
}

void LessonFiles::showBoard(const TextBoard &board, const QString &path)
{
    if (const std::optional<Queens> solution = board.solution())
        emit m_stage.solutionsOpened({*solution});
    else if (board.isFull())
        emit m_stage.attemptOpened(board.queens);
    else
        whenSafe([=, this] { adopt({.puzzle = board.puzzle()}, path); });
}

void LessonFiles::open(const QString &path)
{
    m_reading.start(
        [path, usual = habits()](const Task &) {
            // Reading a pipe could wait for ever.
            if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
                throw Failure(tr("%1 is not a file.").arg(QDir::toNativeSeparators(path)));
            return readContents(path, usual);
        },
        [this, path](const Contents &contents) { take(contents, path); });
}

void LessonFiles::open(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        open(url.toLocalFile());
        return;
    }
    const QString text = data.text();
    m_reading.start(
        [text, usual = habits()](const Task &) -> std::variant<Contents, QString> {
            try {
                return parseContents(text.toUtf8(), usual);
            } catch (const Failure &failure) {
                return tr("The text is no puzzle. %1").arg(failure.message());
            }
        },
        [this, text](const std::variant<Contents, QString> &pasted) {
            const auto *contents = std::get_if<Contents>(&pasted);
            const auto *read = std::get_if<TextBoards>(contents);
            if (contents == nullptr)
                offerMarking(text, std::get<QString>(pasted));
            else if (read == nullptr || read->boards.size() == 1)
                take(*contents, {});
            else if (solutionsOf(*read).empty())
                offerMarking(text, whyNotShown(*read));
            else
                askToChoose(m_window,
                            plural(tr, QT_TR_N_NOOP("The text holds %# {solution|solutions}."),
                                   read->boards.size()),
                            {tr("&Select them"), [this, all = *read] { show(all, {}); }},
                            {tr("Mark answers"), [this, text] { emit markingRequested(text); }});
        });
}

void LessonFiles::offerMarking(const QString &text, const QString &problem)
{
    if (text.trimmed().isEmpty())
        showProblem(m_window, problem);
    else
        confirm(m_window, problem + "\n\n" + tr("Mark it as a student's answers?"),
                tr("Mark answers"), [this, text] { emit markingRequested(text); });
}

void LessonFiles::askForFile()
{
    askToOpen(m_window,
              {tr("Open"), RecentMenu::latestFolder(),
               tr("Lessons and puzzles (*.nqueens *.param *.txt);;All files (*)")},
              QFileDialog::ExistingFile,
              [this](const QStringList &paths) { open(paths.value(0)); });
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
    const QString time = QLocale().toString(found.written, QLocale::ShortFormat);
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
