#include "output/webpictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <cmath>
#include <utility>

namespace nqueens {
namespace {

QJsonArray textsOf(const Catalogue &catalogue)
{
    QJsonArray all;
    for (const QByteArray &entry : catalogue.entries())
        all << QString::fromUtf8(entry);
    return all;
}

} // namespace

// A picture is its frame's number, and then those of its elements. A negative number stands for so
// many more that follow on from the one before.
QJsonValue WebPictures::add(const QString &name, const QSizeF &size, const Theme &theme,
                            const std::function<void(QPainter &, const QRectF &)> &paint)
{
    const QJsonObject frame{{"name", name},
                            {"width", size.width()},
                            {"height", size.height()},
                            {"background", theme.surface.name()}};
    std::vector<int> numbers{
        m_frames.numberOf(QJsonDocument(frame).toJson(QJsonDocument::Compact))};
    std::optional<int> expected;
    for (const QByteArray &element :
         m_canvas.draw(size, [&](QPainter &painter) { paint(painter, {{}, size}); })) {
        const int number = m_elements.numberOf(element);
        if (std::exchange(expected, number + 1) != number)
            numbers.push_back(number);
        else if (numbers.back() < 0)
            --numbers.back();
        else
            numbers.push_back(-1);
    }
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return list;
}

QJsonValue WebPictures::add(const QString &name, const Figure::Code &code)
{
    return QJsonObject{{"name", name},
                       {"listing", m_listings.numberOf(code.lines.join('\n').toUtf8())},
                       {"marked", code.marked},
                       {"state", QJsonArray::fromStringList(code.state)}};
}

// Most elements differ only in their place, so each is four numbers: its pattern, its scale, and
// where it stands.
QJsonObject WebPictures::shared() const
{
    static const QRegularExpression placement(
        R"((translate\(|matrix\((?:\S+ ){4})(\S+) ([^)]+)\))");
    Catalogue pieces;
    QJsonArray elements;
    for (const QByteArray &entry : m_elements.entries()) {
        // JSON would put a backslash before each double quote.
        QString element = QString::fromLatin1(entry).replace('"', '\'');
        const QRegularExpressionMatch place = placement.match(QString(element));
        elements << pieces.numberOf(
            element.replace(place.capturedStart(), place.capturedLength(), "@").toLatin1())
                 << pieces.numberOf(place.captured(1).toLatin1())
                 << std::round(10 * place.captured(2).toDouble())
                 << std::round(10 * place.captured(3).toDouble());
    }
    return {{"frames", textsOf(m_frames)},
            {"pieces", textsOf(pieces)},
            {"elements", elements},
            {"listings", textsOf(m_listings)}};
}

} // namespace nqueens
