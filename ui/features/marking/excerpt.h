#pragma once

#include "features/marking/examiner.h"
#include "features/marking/handedfile.h"

namespace nqueens {

// A part of a student's file, for showing, with what the reader made of each line.
struct Excerpt
{
    QString name;
    QStringList lines;
    std::vector<LineMark> marks; // for those lines
    int firstLine = 1;
    bool isCut = false;
    QString problem = {};     // in place of lines
    QByteArray document = {}; // to open in another program
    QString suffix = {};
};

// The most telling file first.
QList<Excerpt> excerptsOf(const FileSource &files, const MarkingRules &rules, const Task &task);

} // namespace nqueens
