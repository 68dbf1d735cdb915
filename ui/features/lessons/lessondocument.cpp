#include "features/lessons/lessondocument.h"

#include "core/failure.h"
#include "core/numbers.h"

#include "backtracking/panesettings.h"
#include "core/text.h"
#include "features/lessons/lessonreel.h"
#include <QRegularExpression>
#include <map>

namespace nqueens {
namespace {

// The steps that a web page holds after each note, and a sentence about those that it leaves out.
struct Stepping
{
    Stepping(const Lesson &lesson, const QList<Feature> &features)
        : following(gapsOf(lesson, features))
    {
        constexpr qsizetype mostNamed = 8;
        std::multimap<Count, std::size_t> shortestFirst;
        for (std::size_t at = 0; at < following.size(); ++at)
            shortestFirst.emplace(following[at], at);
        Count room = mostPages - std::min<Count>(mostPages, following.size());
        std::set<std::size_t> skipped;
        for (const auto &[length, at] : shortestFirst) {
            if (length <= room) {
                room -= length;
            } else {
                following[at] = 0;
                skipped.insert(at);
            }
        }
        QStringList notes;
        for (const std::size_t at : skipped)
            notes << formatCount(at + 2);
        if (notes.size() > mostNamed)
            notes = notes.first(mostNamed) << "…";
        if (!notes.isEmpty())
            leftOut =
                plural(Text::tr,
                       QT_TRANSLATE_N_NOOP(
                           "Text",
                           "The page jumps over %# long {gap|gaps}, straight to {note|notes} %1."),
                       skipped.size())
                    .arg(notes.join(", "));
    }

    std::vector<Count> following;
    QString leftOut;
};

} // namespace

Document::Traits LessonDocument::traits() const
{
    const Feature *first =
        m_lesson.notes.isEmpty() ? nullptr : featureOf(m_lesson.viewOf(0), m_features);
    return {.takesPanes = true,
            .hasNotes = true,
            .ownPane = first != nullptr ? first->ownPane : QString()};
}

QList<Format> LessonDocument::formats(const ExportRequest &) const
{
    QList<Format> all = Format::forPictures();
    all.removeIf([](const Format &format) { return format.is(PictureFormat::Gif); });
    return all;
}

void LessonDocument::check(const ExportRequest &request) const
{
    if (m_lesson.notes.isEmpty())
        throw Failure(Text::tr("The lesson has no notes."));
    if (!request.format.isAmong(formats(request)))
        throw Failure(Text::tr("A lesson can be written as PDF, HTML, PNG or SVG."));
}

QString LessonDocument::fileName(const ExportRequest &, bool) const
{
    static const QRegularExpression notInNames(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words =
        m_lesson.title.toLower().replace(notInNames, " ").left(60).simplified().replace(' ', '-');
    return words.isEmpty() ? Text::tr("queens-lesson") : words;
}

QString LessonDocument::describe(const ExportRequest &request) const
{
    return plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {note|notes}"), request.count);
}

QString LessonDocument::remark(const ExportRequest &request) const
{
    return request.format.is(PictureFormat::Html) ? Stepping(m_lesson, m_features).leftOut
                                                  : QString();
}

Storyboard LessonDocument::shoot(const ExportRequest &request, const Task &task) const
{
    Lesson lesson = m_lesson;
    lesson.notes = lesson.notes.mid(0, static_cast<qsizetype>(request.count));
    const LessonReel reel(lesson, m_features, task);
    const bool hasSteps = request.format.is(PictureFormat::Html);
    const Stepping stepping(lesson, m_features);
    Storyboard story{.title = titleOf(lesson),
                     .leftOut = remark(request),
                     .hasTitleSlide = request.format.is(PictureFormat::Pdf)
                                      && !lesson.title.trimmed().isEmpty()};
    for (qsizetype at = 0; at < lesson.notes.size(); ++at) {
        task.report(static_cast<double>(at) / static_cast<double>(lesson.notes.size()));
        std::ranges::move(
            reel.slides(lesson, at, hasSteps ? stepping.following[at] : 0, request, task),
            std::back_inserter(story.slides));
    }
    return story;
}

Lesson lessonToShow(LessonStage &stage)
{
    Lesson lesson = stage.lesson().lesson();
    // A lesson that was never saved has no view of its own yet.
    if (lesson.source.isEmpty())
        lesson.view = stage.view.forLesson().overlaid(lesson.view);
    return lesson;
}

ExportRequest requestOfLesson(LessonStage &stage, const QList<Feature> &features)
{
    const Lesson lesson = lessonToShow(stage);
    ExportRequest request = stage.requestFor(std::make_shared<LessonDocument>(lesson, features), 1,
                                             lesson.notes.size());
    request.view = {};
    request.scene.showsAttacked = true;
    return request;
}

void offerLesson(ExportOffer &offer, LessonStage &stage, const QList<Feature> &features)
{
    if (stage.lesson().hasNotes())
        offer.sources.prepend(
            {"notes", Text::tr("The lesson's notes"), requestOfLesson(stage, features)});
}

} // namespace nqueens
