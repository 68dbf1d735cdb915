#pragma once

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <functional>

// Small makers that keep every action and control alike.
namespace nqueens {

struct ActionText
{
    const char *id; // the object name
    QString text;
    QString tip;
    QList<QKeySequence> shortcuts = {};
    QString icon = {};
};

// The action also belongs to the menu's window, so its shortcut works while the menus are hidden.
QAction *addCommand(QMenu &menu, const ActionText &text, const std::function<void()> &run);

// A checkable action that shows `isOn()` again whenever the source emits the signal.
template <typename Source>
QAction *addToggle(QMenu &menu, const ActionText &text, const Source &source,
                   void (Source::*changed)(), const std::function<bool()> &isOn,
                   const std::function<void(bool)> &set)
{
    QAction *action = addCommand(menu, text, {});
    action->setCheckable(true);
    const auto refresh = [action, isOn] { action->setChecked(isOn()); };
    QObject::connect(action, &QAction::triggered, action, [set, refresh](bool on) {
        set(on);
        refresh();
    });
    QObject::connect(&source, changed, action, refresh);
    refresh();
    return action;
}

// A click leaves the keyboard focus where it was, so the shortcuts keep their meaning.
QToolButton *makeButton(QAction *action, Qt::ToolButtonStyle style);
QToolButton *makeButton(const ActionText &text, const std::function<void()> &run);

QComboBox *makeChoice(const char *id, const QString &accessibleName = {});
// Selects the item with this data, if there is one.
void selectKey(QComboBox &box, const QVariant &key);
QFont codeFont();

// Always plain text, whatever it looks like.
QLabel *makeLabel(const QString &text = {});
QLabel *makeNote(const QString &text = {});
QLabel *makeHeading(const QString &text = {});

void showProblem(QWidget *parent, const QString &message);
// Returns at once, and calls `proceed` if the answer is yes.
void confirm(QWidget *parent, const QString &question, const QString &yes,
             const std::function<void()> &proceed);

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
