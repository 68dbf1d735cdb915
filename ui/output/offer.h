#pragma once

#include "output/request.h"

// What the window's pages hand to Export, Copy and Print.
namespace nqueens {

// Something in the window that can be exported.
struct ExportSource
{
    QString key;
    QString label;
    ExportRequest request; // with its search, document, range and scene
    bool isRangeEditable = false;
    std::optional<Count> total; // of its steps or solutions, where known
};

struct ExportOffer
{
    QList<ExportSource> sources;
    QString likeliest; // the key of the source that the user most likely wants
};

enum class ClippingUse : std::uint8_t { Clipboard, Printer };

// The request as Copy or Print makes it. Throws a Failure if its items are too many.
ExportRequest clippingOf(ExportRequest request, ClippingUse use);

// Those in which the source can be written: whole, or in part if its range can be chosen.
QList<Layout> layoutsFor(const ExportSource &source, const Format &format);

QList<Format> formatsFor(const ExportSource &source);

} // namespace nqueens
