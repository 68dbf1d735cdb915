#include "output/webpage.h"

#include "core/language.h"

#include "core/text.h"
#include "output/webpictures.h"
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nqueens {
namespace {

constexpr double boardScale = 1.6;

QJsonObject describe(const Slide &slide, WebPictures &pictures)
{
    const Theme &theme = *slide.theme;
    QJsonArray shown;
    if (slide.board)
        shown << pictures.add(
            slide.board->title,
            slide.board->size
                * (slide.hasOnlyABoard() || slide.board->aspect == 1 ? boardScale : 1),
            theme,
            [&](QPainter &painter, const QRectF &area) { slide.board->paint(painter, area, 1); });
    for (const Figure &pane : slide.panes)
        shown << (pane.code ? pictures.add(pane.title, *pane.code)
                            : pictures.add(pane.title, framedSize(pane), theme,
                                           [&](QPainter &painter, const QRectF &area) {
                                               paintFramed(painter, area, theme, pane);
                                           }));
    const Sentence sentence = slide.sentence;
    QJsonObject json{{"label", slide.label},
                     {"headline", sentence.headline},
                     {"detail", sentence.detail},
                     {"seconds", std::round(slide.guidedSeconds * 1e4) / 1e4},
                     {"pictures", shown}};
    if (slide.note)
        json["note"] = slide.note->html();
    if (sentence.isGoodNews)
        json["isSolution"] = true;
    return json;
}

QJsonObject wordsFor(const Storyboard &story)
{
    const bool isLesson = story.slides.front().note.has_value();
    return {{"first", Text::tr("To the start (Home)")},
            {"previousNote", Text::tr("Previous note (Page Up)")},
            {"back", Text::tr("One step back (Left)")},
            {"play", Text::tr("Play")},
            {"pause", Text::tr("Pause")},
            {"forward", Text::tr("One step on (Right)")},
            {"nextNote", Text::tr("Next note (Page Down)")},
            {"last", Text::tr("To the end (End)")},
            {"place", Text::tr("Place in the search")},
            {"speed", Text::tr("Steps a second")},
            {"guided", Speed::guided().label()},
            {"keys",
             isLesson ? Text::tr("Space plays to the next note, the arrows step, and Page Up and "
                                 "Page Down go from note to note.")
                      : Text::tr("Space plays, the arrows step, and Home and End go to the ends.")},
            {"notice", story.leftOut}};
}

QByteArray colours(const Theme &theme)
{
    return QString("--page:%1;--surface:%2;--border:%3;--text:%4;--muted:%5;--accent:%6;--soft:%7;-"
                   "-on-accent:%8;--solution:%9")
        .arg(theme.page.name(), theme.surface.name(), theme.border.name(), theme.text.name(),
             theme.mutedText.name(), theme.accent.name(), theme.accentSoft.name(),
             theme.onAccent.name(), theme.solution.name())
        .toLatin1();
}

QByteArray resource(const QString &name)
{
    QFile file(":/web/" + name);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

void writeWebPage(const ExportRequest &request, QIODevice &output, const Task &task)
{
    const Storyboard story = request.document->shoot(request, task);
    WebPictures pictures;
    QJsonArray slides;
    for (int item = 0; item < story.count(); ++item) {
        task.report(static_cast<double>(item) / story.count());
        slides << describe(story.slides[item], pictures);
    }
    const QJsonObject data{
        {"slides", slides},
        {"shared", pictures.shared()},
        {"words", wordsFor(story)},
        {"speed", request.speed.isGuided() ? 0 : std::min(request.speed.stepsPerSecond(), 60.0)}};
    const QHash<QByteArray, QByteArray> parts{
        {"title", story.title.toHtmlEscaped().toUtf8()},
        {"needsScript", Text::tr("This page needs JavaScript. Open it in a web browser.")
                            .toHtmlEscaped()
                            .toUtf8()},
        {"language", languageInUse().replace('_', '-').toLatin1()},
        {"colours", colours(story.pageTheme())},
        {"style", resource("page.css")},
        {"script", resource("page.js")},
        {"shapes", pictures.definitions()},
        // With no "<" left, a note cannot end the script element that holds it.
        {"data", QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c")}};

    // The template has each part's name between two @ signs.
    const QByteArrayList pieces = resource("page.html").split('@');
    for (qsizetype at = 0; at < pieces.size(); ++at)
        output.write(at % 2 == 0 ? pieces[at] : parts[pieces[at]]);
}

} // namespace nqueens
