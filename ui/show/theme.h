#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPainter>

namespace nqueens {

// Every colour in the program. Each theme is a file in resources/themes.
struct Theme
{
    // Only the first kind is chosen from the View menu.
    enum class Kind : std::uint8_t { Window, Paper, C64 };

    QString id;
    QString englishName;
    int order = 0;
    Kind kind = Kind::Window;

    QColor page, surface, border, text, mutedText;
    QColor accent, accentSoft, onAccent;
    QColor attack, attackSoft, solution, solutionSoft;
    QColor lightSquare, darkSquare, queen, queenOutline, mark;
    // On the board, which need not be as light or as dark as the page.
    QColor boardAccent, boardAttack, boardAttackSoft, boardSolution, boardSolutionSoft;

    bool isC64() const { return kind == Kind::C64; }
    bool isForPaper() const { return kind == Kind::Paper; }

    // Whichever of the two inks reads better on a fill.
    QColor inkOn(const QColor &fill) const;

    static const QList<Theme> &all();
    static const Theme *find(const QString &id);
    QString name() const;
    // For an id that is known to exist.
    static const Theme &named(QAnyStringView id);
};

QColor withOpacity(QColor colour, double opacity);
QColor blend(const QColor &from, const QColor &to, double fraction);

// The program's typeface at a size in the painter's units.
QFont sizedFont(double pixels, QFont::Weight weight = QFont::Normal);

// A rounded box with a sharp outline, as controls and cards have.
void drawRoundedBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &line,
                    double lineWidth = 1, double radius = 6);

} // namespace nqueens
