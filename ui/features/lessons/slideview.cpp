#include "features/lessons/slideview.h"

#include "backtracking/panesettings.h"
#include "features/lessons/lessonreel.h"
#include "output/slidelayout.h"
#include "widgets/boardview.h"
#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace nqueens {
namespace {

// At high speeds there is always a newer step, and the search and the board need the cores more.
constexpr int slideRestMs = 30;
constexpr double patienceForPanes = 0.25; // in seconds
constexpr qsizetype longestNoteShown = 3000;
// Up to here a tree can be unfolded, and then keeps room for its nodes up to the last note.
constexpr int largestLaidOutAhead = 6;

} // namespace

SlideView::SlideView(LessonStage &stage, QWidget &parent) : QWidget(&parent), m_stage(stage)
{
    setObjectName("slide");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    hide();
    parent.installEventFilter(this);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &SlideView::prepare);
    connect(&stage.transports, &Transports::moved, this, &SlideView::follow);
    connect(&stage.transports, &Transports::stateChanged, this, &SlideView::follow);
    connect(&stage.view, &CurrentView::changed, this, &SlideView::follow);
    connect(&stage.lesson(), &LessonPlayer::changed, this, &SlideView::follow);
    // The page says what is wrong with what it plays.
    connect(&m_preparing, &Job::failed, this,
            [this] { showPrepared({.theme = look().pageTheme}); });
    // The note and the board do not wait for a pane that takes long.
    connect(&m_preparing, &Job::progressed, this, [this] {
        if (m_preparing.isRunning() && m_preparing.secondsRunning() > patienceForPanes
            && m_isOfOtherView)
            showPrepared({.theme = look().pageTheme});
    });
}

void SlideView::setPage(Page *page)
{
    if (std::exchange(m_page, page) == page)
        return;
    for (const QMetaObject::Connection &link : std::exchange(m_links, {}))
        disconnect(link);
    m_preparing.cancel();
    m_asked.reset();
    m_showing = {};
    if (page == nullptr) {
        m_prepared = {};
        m_showsTitle = m_isStale = false;
        hide();
        return;
    }
    m_links << connect(page, &Page::slideChanged, this, &SlideView::follow);
    for (const BoardView *board : page->findChildren<BoardView *>())
        m_links << connect(board, &BoardView::pictureChanged, this, qOverload<>(&QWidget::update));
    setGeometry(parentWidget()->rect());
    follow();
}

bool SlideView::isAtFirstNote() const
{
    const LessonPlayer &player = m_stage.lesson();
    const Transport &shown = m_stage.transports.shown();
    return player.currentNote() == 0 && !shown.isPlaying()
           && shown.destination() == player.lesson().notes.first().step;
}

bool SlideView::setShowsTitle(bool shows)
{
    const bool hasTitle = !m_stage.lesson().lesson().title.trimmed().isEmpty();
    const bool now = shows && hasTitle && !isHidden() && isAtFirstNote();
    if (std::exchange(m_showsTitle, now) == now)
        return false;
    update();
    emit titleChanged();
    return true;
}

SlideLook SlideView::look() const
{
    const Appearance &appearance = m_stage.appearance;
    SlideLook look{.scene = m_stage.playback.scene(appearance),
                   .view = m_stage.view.forLesson(),
                   .arePanesChosen = false};
    // As in a lesson's export, where only the board is a C64's.
    if (m_stage.lesson().isUnderWay())
        look.pageTheme = &appearance.themeUnderC64();
    if (look.view[setting::c64] && m_page->id() == setting::searchPage)
        look.view.set(setting::listing, "basic");
    else
        look.scene.theme = look.pageTheme;
    return look;
}

void SlideView::follow()
{
    if (m_page == nullptr)
        return;
    const std::optional<Page::Showing> showing = m_page->showing();
    setVisible(showing.has_value());
    m_showing = showing.value_or(Page::Showing());
    setShowsTitle(m_showsTitle);
    update();
    if (!showing)
        return;
    const bool isReady = m_stage.transports.shown().isReady();
    const std::tuple asked(m_stage.transports.shown().place(), look().view,
                           m_stage.playback.search().get(), m_stage.playback.convention());
    const auto before = std::exchange(m_asked, isReady ? std::optional(asked) : std::nullopt);
    if (before == asked && isReady)
        return;
    // Work on a place is let finish, or else play would starve it.
    if (!before || std::get<View>(*before) != std::get<View>(asked)
        || std::get<2>(*before) != std::get<2>(asked)) {
        m_preparing.cancel();
        m_isOfOtherView = true;
    }
    m_isStale = true;
    if (!m_rest.isActive())
        m_rest.start(0);
}

void SlideView::prepare()
{
    if (!m_isStale || m_preparing.isRunning() || m_page == nullptr)
        return;
    m_isStale = false;
    if (!m_showing.reel) {
        showPrepared({.theme = look().pageTheme});
        return;
    }
    const Transport &shown = m_stage.transports.shown();
    const bool laysOutAhead =
        !shown.stops().empty() && m_stage.playback.puzzle().size() <= largestLaidOutAhead;
    m_preparing.start(
        [reel = m_page->showing().value_or(m_showing).reel, look = look(), place = shown.place(),
         last = laysOutAhead ? *shown.stops().rbegin() : 0](const Task &task) {
            reel->reach(last, task);
            return reel->slides(reel->reach(place, task), 1, look, task).front();
        },
        [this](const Slide &slide) { showPrepared(slide); });
}

void SlideView::showPrepared(const Slide &slide)
{
    m_prepared = slide;
    m_preparedFor = m_page;
    m_isOfOtherView = false;
    m_rest.start(slideRestMs);
    update();
}

Slide SlideView::slide() const
{
    Slide slide = m_prepared;
    if (m_preparedFor != m_page || slide.theme == nullptr)
        return slide;
    if (m_showing.board != nullptr) {
        const Slide live =
            Slide::ofBoard([picture = m_showing.board->picture()](double) { return picture; });
        slide.board = slide.board ? slide.board : live.board;
        slide.board->paint = live.board->paint;
        slide.sentence = live.sentence;
    }
    if (m_showing.finish)
        m_showing.finish(slide);

    const LessonPlayer &player = m_stage.lesson();
    const Transport &shown = m_stage.transports.shown();
    if (const std::optional<qsizetype> current = player.currentNote()) {
        Note note = player.lesson().notes[*current];
        note.text = note.text.left(longestNoteShown).trimmed();
        slide.note = note.shownText();
        slide.label = labelOf(player.lesson(), *current, slide, shown.place());
    } else if (player.isUnderWay()) {
        slide.note = RichText();
    }
    return slide;
}

void SlideView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const LessonPlayer &player = m_stage.lesson();
    const Lesson &lesson = player.lesson();
    const Slide shown = slide();
    if (m_showsTitle) {
        paintTitleSlide(painter, size(), *look().pageTheme, titleOf(lesson));
    } else if (shown.theme == nullptr) {
        painter.fillRect(rect(), look().pageTheme->surface);
    } else if (player.isUnderWay()) {
        const qsizetype passed = player.nextNote().value_or(lesson.notes.size());
        SlideLayout(shown, size())
            .paint(painter, {titleOf(lesson), static_cast<double>(passed)
                                                  / static_cast<double>(lesson.notes.size())});
    } else {
        SlideLayout(shown, size()).paint(painter, {});
    }
}

// The page's board lies elsewhere, and has another size.
void SlideView::passToBoard(const QSinglePointEvent &event) const
{
    BoardView *board = m_showing.board;
    const Slide shown = slide();
    if (board == nullptr || !shown.board || m_showsTitle)
        return;
    const QRectF from = squaresIn(SlideLayout(shown, size()).board(), board->picture());
    const QRectF to = board->boardRect();
    const QPointF at =
        to.topLeft() + (event.position() - from.topLeft()) * to.width() / from.width();
    if (event.type() == QEvent::Wheel) {
        const auto &wheel = static_cast<const QWheelEvent &>(event);
        QWheelEvent passed(at, event.globalPosition(), wheel.pixelDelta(), wheel.angleDelta(),
                           event.buttons(), event.modifiers(), wheel.phase(), false);
        QCoreApplication::sendEvent(board->viewport(), &passed);
    } else {
        QMouseEvent passed(event.type(), at, event.globalPosition(), event.button(),
                           event.buttons(), event.modifiers());
        QCoreApplication::sendEvent(board->viewport(), &passed);
    }
}

bool SlideView::event(QEvent *event)
{
    const std::array passedOn{QEvent::MouseButtonPress, QEvent::MouseButtonRelease,
                              QEvent::MouseButtonDblClick, QEvent::MouseMove, QEvent::Wheel};
    if (std::ranges::count(passedOn, event->type()) == 0)
        return QWidget::event(event);
    passToBoard(*static_cast<QSinglePointEvent *>(event));
    return true;
}

bool SlideView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace nqueens
