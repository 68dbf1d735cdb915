#pragma once

#include "widgets/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

// Small makers that keep every control alike.
namespace nqueens {

// A click leaves the keyboard focus where it was, so the shortcuts keep their meaning.
QToolButton *makeButton(QAction *action, Qt::ToolButtonStyle style);
QToolButton *makeButton(const ActionText &text, const std::function<void()> &run);

// What a screen reader calls the widget and says it is for. The tip also shows under the mouse.
void describe(QWidget &widget, const QString &name, const QString &tip);

QCheckBox *makeCheckBox(const char *id, const QString &text, const QString &tip);
QSpinBox *makeNumber(const char *id, int least, int most, int value);
QComboBox *makeChoice(const char *id);
// Selects the item with this data, if there is one.
void selectKey(QComboBox &box, const QVariant &key);
QFont codeFont();
// Side by side, sharing the width.
QWidget *makeRow(const QList<QWidget *> &widgets);
QWidget *withMargins(QWidget *content, const QMargins &margins);

// Always plain text, whatever it looks like.
QLabel *makeLabel(const QString &text = {});
QLabel *makeNote(const QString &text = {});
QLabel *makeHeading(const QString &text = {});

// A widget that only calls a painter.
class PaintedWidget final : public QWidget
{
public:
    using Paint = std::function<void(QPainter &painter, const QRectF &area)>;

    explicit PaintedWidget(Paint paint) : m_paint(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Paint m_paint;
};

// A rounded panel on the page.
class Card : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace nqueens
