#include "show/pixelshapes.h"

#include "core/textfile.h"
#include <QHash>

namespace nqueens {
namespace {

// The files say at their top how they are laid out.
void readShapes(const QString &path, QHash<QString, PixelShape> &shapes)
{
    QStringList names;
    int y = 0;
    for (const QString &line : QString::fromUtf8(readBytes(path, 1)).split('\n')) {
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (line.startsWith('>')) {
            names = words.mid(1);
            y = 0;
        } else if (!line.startsWith(';')) {
            for (qsizetype at = 0; at < std::min(words.size(), names.size()); ++at) {
                for (int x = 0; x < words[at].size(); ++x) {
                    if (words[at][x] == '#')
                        shapes[names[at]] << QPoint(x, y);
                }
            }
            ++y;
        }
    }
}

} // namespace

const PixelShape *pixelShape(const QString &name)
{
    static const QHash<QString, PixelShape> shapes = [] {
        QHash<QString, PixelShape> read{{" ", {}}};
        readShapes(":/c64/characters.txt", read);
        readShapes(":/c64/sprites.txt", read);
        return read;
    }();
    const auto shape = shapes.find(name);
    return shape == shapes.end() ? nullptr : &*shape;
}

int queenPixelsFor(int side)
{
    return side >= 16 ? 16 : side >= 12 ? 12 : side >= 8 ? 8 : 6;
}

const PixelShape &pixelQueen(int pixels)
{
    return *pixelShape(QString("queen%1").arg(pixels));
}

} // namespace nqueens
