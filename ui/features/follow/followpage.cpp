#include "features/follow/followpage.h"

#include "core/numbers.h"
#include "features/follow/followboard.h"
#include "features/follow/followdocument.h"
#include "features/follow/followreel.h"
#include "features/follow/followside.h"
#include "features/follow/followtimeline.h"
#include "features/follow/printguide.h"
#include "widgets/counterstrip.h"
#include "widgets/prompts.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>

namespace nqueens {
namespace {

FollowPlayer &addFollowPlayer(Stage &stage)
{
    auto player = std::make_unique<FollowPlayer>(stage.view);
    const auto plays = [&own = *player](const View &view) {
        return own.plays(view[setting::followed]);
    };
    return stage.transports.add(
        setting::followPage, std::move(player),
        {.subject = &setting::followed,
         .plays = plays,
         .nextNoteIsElsewhere = FollowPage::tr("The next note is on another program."),
         .panes = {"tree"}});
}

} // namespace

FollowPage::FollowPage(Stage &stage, const Menus &menus, QMenu &files)
    : StagePage(stage, setting::followPage, files,
                {"showFollow", tr("&Watch your own program"),
                 tr("Watch your own program search, and see where it goes wrong")},
                {.moves = Moves::AreShown}),
      m_player(addFollowPlayer(stage)), m_board(new FollowBoard(m_player, stage.appearance)),
      m_search(new QWidget), m_bar(new QWidget), m_status(new QWidget)
{
    setAcceptDrops(true);
    addFileActions(files);
    addFindingActions(addOwnMenu(menus[Section::SearchOptions], tr("Findings")));
    buildBar(menus);
    m_guide = new PrintGuide(m_player, menus);
    auto *beside = new QHBoxLayout(m_search);
    beside->setContentsMargins({});
    beside->addWidget(withMargins(m_board, {0, 0, 0, 4}), 56);
    beside->addWidget(new FollowSide(m_player, *m_board, stage.appearance, menus), 44);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_guide);
    layout->addWidget(m_search);

    connect(&m_player, &FollowPlayer::changed, this, &FollowPage::arrange);
    connect(&m_player, &FollowPlayer::changed, this, &Page::boardSizeChanged);
    connect(&m_player, &FollowPlayer::changed, this, &Page::slideChanged);
    connect(&m_player, &Transport::moved, this, [this] { m_announcer.announceLater(*m_board); });
    arrange();
}

void FollowPage::addFileActions(QMenu &menu)
{
    addCommand(
        menu, {"openOutput", tr("&Open an output…"), tr("Open a file with what a program printed")},
        [this] {
            askToOpen(this, {tr("Open an output"), folderOrHome({})}, QFileDialog::ExistingFile,
                      [this](const QStringList &paths) { m_player.open({paths.first()}); });
        });
    addCommand(menu,
               {"pasteOutput", tr("&Paste an output"), tr("Follow the output on the clipboard")},
               [this] { take(QGuiApplication::clipboard()->mimeData()); });
    QAction *close = addCommand(menu,
                                {"closeOutput", tr("&Close the output"),
                                 tr("Put this output away, and show the line to add")},
                                [this] { m_player.close(); });
    close->setEnabled(false);
    connect(&m_player, &FollowPlayer::changed, close,
            [this, close] { close->setEnabled(m_player.hasOutput()); });
}

void FollowPage::addFindingActions(QMenu &menu)
{
    const auto add = [&](const ActionText &text, const std::function<Count()> &from) {
        QAction *action = addCommand(menu, text, [this, from] {
            if (const std::optional<Count> step = m_player.findingAfter(from()))
                m_player.goTo(*step);
        });
        const auto enable = [this, action, from] {
            action->setEnabled(stage().view[setting::page] == id()
                               && m_player.findingAfter(from()).has_value());
        };
        connect(&m_player, &FollowPlayer::changed, action, enable);
        connect(&m_player, &Transport::moved, action, enable);
        stage().view.watch({&setting::page}, action, enable);
        enable();
        return action;
    };
    add({"firstFinding",
         tr("&First finding"),
         tr("Go to the first step that goes wrong"),
         {Qt::SHIFT | Qt::Key_F}},
        [] { return 0; });
    add({"nextFinding",
         tr("&Next finding"),
         tr("Go to the next step that goes wrong"),
         {Qt::Key_F}},
        [this] { return m_player.place(); })
        ->setIconText(tr("Next"));
    QAction *fault = addToggle(menu,
                               {"showFault", tr("Faulty &line"),
                                tr("Show the program's code, with its faulty line marked")},
                               stage().view, setting::showsFault);
    fault->setEnabled(false);
    connect(&m_player, &FollowPlayer::changed, fault,
            [this, fault] { fault->setEnabled(!m_player.kept().code.isEmpty()); });
}

void FollowPage::buildBar(const Menus &menus)
{
    auto *line = new QHBoxLayout;
    line->setSpacing(8);
    line->addWidget(new FollowTimeline(m_player, stage().appearance), 1);
    line->addWidget(makeButton(menus.action("pane.tree"), Qt::ToolButtonTextOnly));
    auto *column = new QVBoxLayout(m_status);
    column->setContentsMargins(12, 4, 12, 2);
    column->setSpacing(0);
    column->addLayout(line);
    column->addWidget(new CounterStrip(m_player));
    auto *layout = new QVBoxLayout(m_bar);
    layout->setContentsMargins({});
    layout->addWidget(m_status);
    m_bar->setObjectName("followBar");
    m_bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void FollowPage::arrange()
{
    const bool hasSearch = m_player.hasSearch();
    const bool changes = m_search->isHidden() == hasSearch;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_guide->setVisible(!hasSearch);
    m_search->setVisible(hasSearch);
    m_status->setVisible(hasSearch);
    if (changes && hadFocus)
        takeFocus();
}

void FollowPage::takeFocus()
{
    m_player.hasSearch() ? m_board->setFocus() : m_guide->takeFocus();
}

void FollowPage::take(const QMimeData *given)
{
    const QString file = given != nullptr ? given->urls().value(0).toLocalFile() : QString();
    const auto replace = [this, file, text = given != nullptr ? given->text() : QString()] {
        file.isEmpty() ? m_player.paste(text) : m_player.open({file});
    };
    // What came through a pipe or the clipboard is in no file.
    if (m_player.hasSearch() && m_player.kept().name.isEmpty())
        confirm(window(), tr("Replace the output that is shown? It is not saved anywhere."),
                tr("Replace"), replace);
    else
        replace();
}

std::optional<Page::Showing> FollowPage::showing() const
{
    if (!m_player.hasSearch())
        return std::nullopt;
    return Showing{std::make_shared<FollowReel>(m_player.followed(), m_player.kept()), m_board};
}

void FollowPage::goTo(const Goal &goal)
{
    goal.solution != unlimited ? m_player.goToSolution(goal.solution) : m_player.goTo(goal.step);
}

Page::Size FollowPage::boardSize() const
{
    const int shown = m_player.followed() ? m_player.followed()->size() : 0;
    return {m_player.kept().toldSize().value_or(shown > 0 ? shown : StagePage::boardSize().value),
            maxSize, true};
}

void FollowPage::setBoardSize(int size)
{
    m_player.hasOutput() ? m_player.setSize(size) : StagePage::setBoardSize(size);
}

ExportRequest FollowPage::requestOfSteps(Count first, Count count) const
{
    ExportRequest request = stage().requestFor(
        std::make_shared<FollowDocument>(m_player.followed(), m_player.kept()), first, count);
    request.scene = m_board->programScene();
    request.scene.theme = &stage().appearance.themeUnderC64();
    request.skin = nullptr;
    return request;
}

ExportOffer FollowPage::exports() const
{
    if (!m_player.isReady())
        return StagePage::exports();
    const Count now = m_player.place();
    const Count last = m_player.length();
    ExportOffer offer{
        {{"board", tr("The board at step %1").arg(formatCount(now)), requestOfSteps(now), false,
          last},
         {"steps", tr("A range of steps"),
          requestOfSteps(now, std::min(last - now + 1, suggestedRange)), true, last}}};
    if (const std::optional<Count> first = m_player.findingAfter(0))
        offer.sources << ExportSource{"finding", tr("The first finding"), requestOfSteps(*first),
                                      false, last};
    return offer;
}

std::optional<ExportRequest> FollowPage::clipping() const
{
    return m_player.isReady() ? std::optional(requestOfSteps(m_player.place())) : std::nullopt;
}

void FollowPage::resume(const std::any &progress)
{
    m_player.resume(std::any_cast<const FollowPlayer::State &>(progress));
}

// Here, what is pasted or dropped is an output and not a puzzle.
bool FollowPage::event(QEvent *event)
{
    const bool isPaste = event->type() == QEvent::ShortcutOverride
                         && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste);
    if (isPaste)
        event->accept();
    return isPaste || Page::event(event);
}

void FollowPage::keyPressEvent(QKeyEvent *event)
{
    event->matches(QKeySequence::Paste) ? take(QGuiApplication::clipboard()->mimeData())
                                        : event->ignore();
}

void FollowPage::dragEnterEvent(QDragEnterEvent *event)
{
    const QMimeData &given = *event->mimeData();
    const bool isLesson = given.urls().value(0).path().endsWith(".nqueens");
    event->setAccepted(!isLesson && (given.hasUrls() || given.hasText()));
}

void FollowPage::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    take(event->mimeData());
}

} // namespace nqueens
