#pragma once

#include "notation/solutionwriter.h"
#include "notation/stepwriter.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <variant>

namespace nqueens {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif, Html, Latex };
enum class Layout : std::uint8_t { Sheet, Pages, Poster };

// The text that the C64 program prints.
struct C64Printout
{
    bool operator==(const C64Printout &) const = default;
};

struct Format
{
    QString key; // as --format takes it
    QString suffix;
    QString label;
    std::variant<SolutionFormat, C64Printout, TraceFormat, PictureFormat> kind;

    bool is(PictureFormat picture) const { return kind == decltype(kind)(picture); }
    bool isAmong(const QList<Format> &formats) const
    {
        return std::ranges::find(formats, key, &Format::key) != formats.end();
    }
    bool isPicture() const { return std::holds_alternative<PictureFormat>(kind); }
    bool plays() const { return is(PictureFormat::Gif) || is(PictureFormat::Html); }
    bool hasLayouts() const { return isPicture() && !plays() && !is(PictureFormat::Latex); }
    bool hasPixels() const
    {
        return isPicture() && !is(PictureFormat::Pdf) && !is(PictureFormat::Html)
               && !is(PictureFormat::Latex);
    }

    // The default comes first.
    static QList<Format> forSteps();
    static QList<Format> forSolutions();
    static QList<Format> forPictures();
    // For boards alone.
    static Format latex();
    // The pictures that do not play.
    static QList<Format> forStills();
};

} // namespace nqueens
