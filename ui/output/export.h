#pragma once

#include "output/request.h"

#include <QImage>

namespace nqueens {

// Writes the file or, for a series, the numbered files. Throws a Failure or Cancelled, and then
// every file is as it was.
void runExport(const ExportRequest &request, const QString &path, const Task &task);

// The files that it writes. Of a series, each has its step's or solution's number: "b.png" gives
// "b-07.png". With a filter, finding those takes a search.
QStringList pathsOf(const ExportRequest &request, const QString &path, const Task &task);

// The start of an export, and how large all of it will be.
struct ExportPreview
{
    QImage picture;
    QString text;
    double bytes = 0;
};

// The request's count must be the true one, or an estimate of it.
ExportPreview previewExport(const ExportRequest &request, const Task &task);

} // namespace nqueens
