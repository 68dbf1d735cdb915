#include "features/lessons/opener.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/lessons/recentmenu.h"
#include "widgets/actions.h"
#include "widgets/prompts.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace nqueens {
namespace {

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

Opener::Opener(LessonStage &stage, LessonFiles &files, const Menus &menus, QWidget *window)
    : QObject(window), m_stage(stage), m_files(files), m_window(window)
{
    connect(&m_reading, &Job::failed, this,
            [this](const QString &message) { showProblem(m_window, message); });
    addActions(menus[Section::Lessons]);
    addPaste(menus[Section::Clipboard]);
    addReadyLessons(addSubmenu(menus[Section::Presenting], tr("Ready &lessons")));
}

void Opener::addActions(MenuPlace menu)
{
    addCommand(menu,
               {"newLesson",
                tr("&New"),
                tr("Start afresh, with an empty board and no notes"),
                {QKeySequence::New}},
               [this] {
                   m_files.whenSafe([this] {
                       m_files.adopt({.puzzle = Puzzle(m_stage.lesson().boardToEdit().size())}, {});
                   });
               });
    addCommand(menu,
               {"open", tr("&Open…"), tr("Open a lesson or a puzzle file"), {QKeySequence::Open}},
               [this] { askForFile(); });
    auto *recent = new RecentMenu(&menu.menu);
    menu.menu.insertMenu(menu.before, recent);
    connect(recent, &RecentMenu::chosen, this, qOverload<const QString &>(&Opener::open));
}

void Opener::addPaste(MenuPlace menu)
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

void Opener::addReadyLessons(QMenu &menu)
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

Habits Opener::habits() const
{
    return {m_stage.playback.convention(), m_stage.playback.puzzle().size()};
}

void Opener::take(const Contents &contents, const QString &path)
{
    const auto *lesson = std::get_if<Lesson>(&contents);
    if (lesson == nullptr) {
        show(std::get<TextBoards>(contents), path);
        return;
    }
    m_files.whenSafe([this, opened = *lesson, path, wasSafe = m_files.isSafe()] {
        // A save may have gone into this very file since it was read.
        const bool mayBeStale = !wasSafe && m_files.isSafe() && !path.isEmpty();
        mayBeStale ? open(path) : m_files.adopt(opened, path);
    });
}

void Opener::show(const TextBoards &read, const QString &path)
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
        m_files.whenSafe([=, this] {
            m_files.adopt({.puzzle = board.puzzle()}, path);
            askToChoose(m_window,
                        tr("A star is a blocked square, but this board has one in each row. Read "
                           "the stars as queens?"),
                        {tr("Read as &queens"),
                         [=, this] {
                             m_files.adopt({.puzzle = Puzzle(board.size)}, {});
                             asQueens.run();
                         }},
                        {}, tr("Keep them &blocked"));
        });
    } else {
        showBoard(board, path);
    }
}

void Opener::showBoard(const TextBoard &board, const QString &path)
{
    if (const std::optional<Queens> solution = board.solution())
        emit m_stage.solutionsOpened({*solution});
    else if (board.isFull())
        emit m_stage.attemptOpened(board.queens);
    else
        m_files.whenSafe([=, this] { m_files.adopt({.puzzle = board.puzzle()}, path); });
}

void Opener::open(const QString &path)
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

void Opener::open(const QMimeData &data)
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

void Opener::offerMarking(const QString &text, const QString &problem)
{
    if (text.trimmed().isEmpty())
        showProblem(m_window, problem);
    else
        confirm(m_window, problem + "\n\n" + tr("Mark it as a student's answers?"),
                tr("Mark answers"), [this, text] { emit markingRequested(text); });
}

void Opener::askForFile()
{
    askToOpen(m_window,
              {tr("Open"), RecentMenu::latestFolder(),
               tr("Lessons and puzzles (*.nqueens *.param *.txt);;All files (*)")},
              QFileDialog::ExistingFile,
              [this](const QStringList &paths) { open(paths.value(0)); });
}

} // namespace nqueens
