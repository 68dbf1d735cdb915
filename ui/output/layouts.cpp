#include "output/pages.h"

#include "core/numbers.h"
#include "output/handout.h"
#include "output/slidelayout.h"
#include "output/thumbnails.h"
#include "show/prose.h"

#include <QLocale>
#include <QRegularExpression>

#include "core/text.h"
#include "output/poster.h"
#include "output/request.h"
#include <cmath>

namespace nqueens {
namespace {

using Story = std::shared_ptr<const Storyboard>;

constexpr double paperMargin = 40;
constexpr double headerHeight = 30;
constexpr int longestStrip = 8;

Pages blankPages(const Story &story, const QSizeF &size, int count)
{
    return {story->title, size, story->pageTheme().surface, count, {}};
}

Pages figures(const Story &story, double width)
{
    Pages pages =
        blankPages(story, {width, std::round(width * story->figureAspect())}, story->count());
    pages.paint = [story, size = pages.size](QPainter &painter, int page) {
        story->paintAlone(painter, {{}, size}, page);
    };
    return pages;
}

Pages sheet(const Story &story, double width)
{
    const Thumbnails thumbnails(story);
    const int count = story->count();
    const int columns =
        count <= longestStrip ? count : static_cast<int>(std::ceil(std::sqrt(count * 1.5)));
    const int rows = (count + columns - 1) / columns;
    Pages pages = blankPages(story,
                             {width, std::ceil(width / columns * thumbnails.aspect() * rows)
                                         + story->titleHeight(width)},
                             1);
    pages.paint = [=, size = pages.size](QPainter &painter, int) {
        thumbnails.paintGrid(painter, story->paintTitle(painter, {{}, size}), columns, 0, count);
    };
    return pages;
}

Pages contactSheets(const Story &story, int size)
{
    const Thumbnails thumbnails(story);
    const QSizeF paper = localPaper().sizePoints();
    const QString &key = story->key;
    const QRectF area = QRectF({}, paper).adjusted(
        paperMargin, paperMargin + headerHeight * (key.isEmpty() ? 1 : 2), -paperMargin,
        -paperMargin);
    const auto perPageWith = [&](int across) {
        return across
               * static_cast<int>(area.height() / (area.width() / across * thumbnails.aspect()));
    };
    int columns = story->slides.front().board->leastSide > 0 ? 2 : std::clamp(64 / size, 3, 5);
    // A few boards grow to fill their page.
    while (columns > 1 && perPageWith(columns - 1) >= story->count())
        --columns;
    const int perPage = perPageWith(columns);
    Pages pages = blankPages(story, paper, (story->count() + perPage - 1) / perPage);
    pages.paint = [=, count = pages.count](QPainter &painter, int page) {
        const QRectF header(area.left() + 8, paperMargin, area.width() - 16, headerHeight);
        painter.setPen(story->pageTheme().text);
        drawFittedText(painter, header.adjusted(0, 0, -100, 0), story->title,
                       sizedFont(15, QFont::Bold), Qt::AlignLeft | Qt::AlignVCenter);
        drawFittedText(painter, header,
                       Text::tr("Page %1 of %2").arg(formatCount(page + 1), formatCount(count)),
                       sizedFont(10), Qt::AlignRight | Qt::AlignVCenter);
        Prose(key, sizedFont(10), header.width()).paint(painter, header.bottomLeft());
        thumbnails.paintGrid(painter, area, columns, page * perPage, perPage);
    };
    return pages;
}

QLocale::Territory paperTerritory()
{
#ifdef Q_OS_UNIX
    // Qt reads no LC_PAPER. These are in the order that POSIX gives them.
    static const QRegularExpression territory("_([A-Za-z]{2})");
    for (const char *variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return QLocale::codeToTerritory(territory.match(name).captured(1));
    }
#endif
    return QLocale::system().territory();
}

} // namespace

QPageSize localPaper()
{
    constexpr std::array letterCountries{
        QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,    QLocale::Chile,
        QLocale::Colombia,     QLocale::CostaRica, QLocale::Guatemala, QLocale::Philippines,
        QLocale::PuertoRico,   QLocale::Venezuela};
    const bool usesLetter = std::ranges::count(letterCountries, paperTerritory()) > 0;
    return {usesLetter ? QPageSize::Letter : QPageSize::A4};
}

// A board a page, or small boards side by side, as the request says.
Pages Document::layOut(const ExportRequest &request, const Task &task) const
{
    const Story story = std::make_shared<Storyboard>(shoot(request, task));
    if (request.isPoster())
        return layOutPoster(story, request.paper ? QPageSize(*request.paper) : localPaper());
    if (request.hasNotesOrPanes() || request.format.is(PictureFormat::Html))
        return request.isSheet() ? layOutHandout(story, request.format.is(PictureFormat::Pdf))
                                 : layOutSlides(story);
    if (!request.format.is(PictureFormat::Pdf))
        return request.isSheet() ? sheet(story, request.pixelWidth())
                                 : figures(story, request.pixelWidth());
    if (request.isSheet())
        return contactSheets(story, request.scene.puzzle.size());
    return request.count > 1 ? layOutSlides(story)
                             : figures(story, SlideLayout::usualSize.height());
}

} // namespace nqueens
