#pragma once

#include "base/task.h"

#include <QColor>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <functional>

namespace nqueens {

// Pages of one size that can be painted on anything.
struct Pages
{
    QString title;
    QSizeF size; // in the units that `paint` uses; for paper, points
    QColor background;
    int count = 1;
    std::function<void(QPainter &painter, int page)> paint;
};

// A4, or Letter where the locale uses it.
QPageSize localPaper();

// Fills the device's page or picture, keeping the proportions.
void paintPage(QPainter &painter, const QSizeF &target, const Pages &pages, int page);
QImage renderPage(const Pages &pages, int page, int width);

void writePng(const Pages &pages, int page, int width, QIODevice &output);
void writeSvg(const Pages &pages, int page, int width, QIODevice &output);
void writePdf(const Pages &pages, QIODevice &output, const Task &task);
// For a PDF writer or a printer.
void paintDocument(const Pages &pages, QPagedPaintDevice &device, const Task &task);

} // namespace nqueens
