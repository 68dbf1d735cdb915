#include "features/lessons/slidedeck.h"

#include "features/lessons/lessondocument.h"
#include "output/slidelayout.h"

namespace nqueens {
namespace {

constexpr int pictureWidth = 640;
constexpr int mostPicturesKept = 40;

// Whether the same searches, runs and races serve both.
bool playTheSame(const Lesson &one, const Lesson &other)
{
    const auto placeOf = [](const Note &note) {
        return std::tie(note.step, note.size, note.view, note.method);
    };
    return one.puzzle == other.puzzle && one.fill == other.fill && one.method == other.method
           && one.view == other.view
           && std::ranges::equal(one.notes, other.notes, {}, placeOf, placeOf);
}

} // namespace

SlideDeck::SlideDeck(LessonStage &stage, QList<Feature> features, QObject *parent)
    : QObject(parent), m_stage(stage), m_features(std::move(features)), m_made(mostPicturesKept)
{
    connect(&stage.lesson(), &LessonPlayer::changed, this, &SlideDeck::followLesson);
    // Such as a puzzle with conflicts. The export says what is wrong.
    connect(&m_making, &Job::failed, this, [this] { m_hasFailed = true; });
    followLesson();
}

void SlideDeck::followLesson()
{
    const Lesson before = std::exchange(m_lesson, m_stage.lesson().lesson());
    if (!playTheSame(before, m_lesson)) {
        m_making.cancel();
        m_reel.reset();
        m_made.clear();
        m_wanted.clear();
        m_hasFailed = false;
    }
    if (before.notes != m_lesson.notes || before.title != m_lesson.title)
        emit changed();
}

bool SlideDeck::isFresh(qsizetype note) const
{
    const Made *made = m_made.object(note);
    return made != nullptr && made->note == m_lesson.notes[note] && made->title == m_lesson.title;
}

SlideDeck::Picture SlideDeck::pictureOf(qsizetype note)
{
    if (note < 0 || note >= m_lesson.notes.size())
        return {};
    if (!isFresh(note) && !m_wanted.contains(note)) {
        m_wanted << note;
        m_wanted = m_wanted.last(std::min<qsizetype>(m_wanted.size(), mostPicturesKept / 2));
        makeNext();
    }
    const Made *made = m_made.object(note);
    return made != nullptr ? made->picture : Picture();
}

void SlideDeck::makeNext()
{
    m_wanted.removeIf([this](qsizetype note) { return isFresh(note); });
    if (m_making.isRunning() || m_wanted.isEmpty() || m_hasFailed)
        return;
    const qsizetype note = m_wanted.first();
    m_making.start(
        [lesson = lessonToShow(m_stage), request = requestOfLesson(m_stage, m_features),
         features = m_features, known = m_reel, note](const Task &task) {
            const auto reel =
                known ? known : std::make_shared<const LessonReel>(lesson, features, task);
            const Slide slide = reel->slides(lesson, note, 0, request, task).front();
            const SlideLayout layout(slide);
            const Pages page{
                {}, SlideLayout::usualSize, slide.theme->surface, 1, [&](QPainter &painter, int) {
                    layout.paint(painter,
                                 {titleOf(lesson), static_cast<double>(note + 1)
                                                       / static_cast<double>(lesson.notes.size())});
                }};
            return std::pair(reel, Made{{renderPage(page, 0, pictureWidth), layout.isReadable()},
                                        lesson.notes[note],
                                        lesson.title});
        },
        [this, note](const std::pair<std::shared_ptr<const LessonReel>, Made> &result) {
            m_reel = result.first;
            m_made.insert(note, new Made(result.second));
            makeNext();
            emit changed();
        });
}

} // namespace nqueens
