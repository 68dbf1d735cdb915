#pragma once

#include "features/follow/followpainter.h"
#include "features/follow/followsetting.h"

namespace nqueens {

// The lines of an output that belong to a step.
struct MarkedLines
{
    int first = 0;
    int last = -1;
    Event event = Event::Start; // whose mark they get

    static MarkedLines at(const follow::Followed &followed, Count step);
    // The first line in view, with these in the middle.
    int topFor(int linesInView, int lineCount) const;
};

// Shortened, and with nothing in it but what can be shown.
QString shownLine(const follow::Transcript &transcript, int line);

// With their numbers, from `top` on.
void paintOutputLines(QPainter &painter, const QRectF &area, const Theme &theme, const QFont &font,
                      const follow::Transcript &transcript, int top, const MarkedLines &marked);
double outputLineHeight(const QFont &font);

QString outputTitle(const KeptOutput &kept);
Figure outputFigure(const QString &title, const Theme &theme, const SharedOutput &followed,
                    Count step);
// The program's code, with its faulty line marked.
Figure faultFigure(const Theme &theme, const KeptOutput &kept);

} // namespace nqueens
