#include "show/theme.h"

#include "core/language.h"

#include <QDir>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace nqueens {
namespace {

Theme readTheme(const QFileInfo &source)
{
    QFile file(source.filePath());
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : "").object();
    const QJsonObject window = json["window"].toObject();
    const QJsonObject board = json["board"].toObject();
    const auto colour = [](const QJsonObject &group, const char *role) {
        return QColor(group[role].toString());
    };
    return {.id = source.baseName(),
            .englishName = json["name"].toString(),
            .order = json["order"].toInt(),
            .kind = json["kind"] == "c64"     ? Theme::Kind::C64
                    : json["kind"] == "paper" ? Theme::Kind::Paper
                                              : Theme::Kind::Window,
            .page = colour(window, "page"),
            .surface = colour(window, "surface"),
            .border = colour(window, "border"),
            .text = colour(window, "text"),
            .mutedText = colour(window, "mutedText"),
            .accent = colour(window, "accent"),
            .accentSoft = colour(window, "accentSoft"),
            .onAccent = colour(window, "onAccent"),
            .attack = colour(window, "attack"),
            .attackSoft = colour(window, "attackSoft"),
            .solution = colour(window, "solution"),
            .solutionSoft = colour(window, "solutionSoft"),
            .lightSquare = colour(board, "lightSquare"),
            .darkSquare = colour(board, "darkSquare"),
            .queen = colour(board, "queen"),
            .queenOutline = colour(board, "queenOutline"),
            .mark = colour(board, "mark"),
            .boardAccent = colour(board, "accent"),
            .boardAttack = colour(board, "attack"),
            .boardAttackSoft = colour(board, "attackSoft"),
            .boardSolution = colour(board, "solution"),
            .boardSolutionSoft = colour(board, "solutionSoft")};
}

} // namespace

QString Theme::name() const
{
    return translatedResource("Themes", englishName);
}

QColor Theme::inkOn(const QColor &fill) const
{
    const auto contrast = [&](const QColor &ink) {
        return std::abs(qGray(ink.rgb()) - qGray(fill.rgb()));
    };
    return contrast(text) > contrast(onAccent) ? text : onAccent;
}

const QList<Theme> &Theme::all()
{
    static const QList<Theme> themes = [] {
        QList<Theme> found;
        for (const QFileInfo &source : QDir(":/themes").entryInfoList({"*.json"}))
            found << readTheme(source);
        std::ranges::sort(found, {}, &Theme::order);
        return found;
    }();
    return themes;
}

const Theme *Theme::find(const QString &id)
{
    const auto found = std::ranges::find(all(), id, &Theme::id);
    return found != all().end() ? &*found : nullptr;
}

const Theme &Theme::named(QAnyStringView id)
{
    const Theme *theme = find(id.toString());
    return theme != nullptr ? *theme : all().first();
}

QColor withOpacity(QColor colour, double opacity)
{
    colour.setAlphaF(colour.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor blend(const QColor &from, const QColor &to, double fraction)
{
    const auto mix = [fraction](int a, int b) { return qRound(a + (b - a) * fraction); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont sizedFont(double pixels, QFont::Weight weight)
{
    QFont font;
    font.setFamilies(QStringList("Inter") + font.families());
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    // Unhinted text has the same width at every scale, so an export matches its preview.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Contextual forms of brackets and dashes would be lost as text in a PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void drawRoundedBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &line,
                    double lineWidth, double radius)
{
    const auto drawPart = [&](const QRectF &box, const QRectF &clip) {
        const double inset = lineWidth / 2;
        painter.save();
        if (!clip.isEmpty())
            painter.setClipRect(clip.toRect(), Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(line, lineWidth));
        painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
        painter.restore();
    };
    // The time that Qt takes to smooth a level edge grows with the square of its length, so on a
    // screen a wide box is drawn in strips.
    constexpr double strip = 192;
    if (rect.width() < 3 * strip || painter.device()->devType() != QInternal::Widget
        || painter.transform().isScaling()) {
        drawPart(rect, {});
        return;
    }
    const double overlap = radius + 2 * lineWidth + 1;
    for (int at = 0; at * strip < rect.width() + 1; ++at) {
        const QRectF clip(std::floor(rect.left()) + at * strip, rect.top() - 1, strip,
                          rect.height() + 2);
        drawPart(rect & clip.adjusted(-overlap, 0, overlap, 0), clip);
    }
}

} // namespace nqueens
