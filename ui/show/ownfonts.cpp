#include "show/ownfonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace nqueens {

void loadOwnFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo &font : folder.entryInfoList({"*.otf", "*.ttf"})) {
        // By its name, FreeType cannot open a file whose path has letters outside the code page.
        if (QFile file(font.filePath()); file.open(QFile::ReadOnly))
            QFontDatabase::addApplicationFontFromData(file.readAll());
    }
}

} // namespace nqueens
