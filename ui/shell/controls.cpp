#include "shell/controls.h"

#include "shell/flatstyle.h"
#include "shell/icons.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace nqueens {
namespace {

void describe(QAction &action, const ActionText &text, const std::function<void()> &run)
{
    action.setObjectName(text.id);
    action.setText(text.text);
    action.setShortcuts(text.shortcuts);
    action.setStatusTip(text.tip);
    action.setToolTip(text.shortcuts.isEmpty()
                          ? text.tip
                          : QAction::tr("%1 (%2)").arg(
                                text.tip, action.shortcut().toString(QKeySequence::NativeText)));
    if (!text.icon.isEmpty())
        action.setIcon(themedIcon(text.icon));
    if (run)
        QObject::connect(&action, &QAction::triggered, &action, run);
}

QMessageBox *makeMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &text)
{
    auto *box = new QMessageBox(icon, QCoreApplication::applicationName(), text,
                                QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

QAction *addCommand(QMenu &menu, const ActionText &text, const std::function<void()> &run)
{
    auto *action = new QAction(&menu);
    describe(*action, text, run);
    menu.addAction(action);
    menu.setToolTipsVisible(true);
    QWidget *owner = &menu;
    while (owner->parentWidget() != nullptr)
        owner = owner->parentWidget();
    if (owner != &menu)
        owner->addAction(action);
    return action;
}

QToolButton *makeButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleDescription(action->statusTip());
    return button;
}

QToolButton *makeButton(const ActionText &text, const std::function<void()> &run)
{
    auto *action = new QAction;
    describe(*action, text, run);
    QToolButton *button =
        makeButton(action, text.icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    action->setParent(button);
    return button;
}

QComboBox *makeChoice(const char *id, const QString &accessibleName)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setMaxVisibleItems(16);
    return box;
}

void selectKey(QComboBox &box, const QVariant &key)
{
    if (const int found = box.findData(key.toString()); found >= 0)
        box.setCurrentIndex(found);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QFont().pointSizeF());
    font.setStyleHint(QFont::Monospace);
    return font;
}

QLabel *makeLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *makeNote(const QString &text)
{
    QLabel *label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QLabel *makeHeading(const QString &text)
{
    QLabel *label = makeLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

void showProblem(QWidget *parent, const QString &message)
{
    QMessageBox *box = makeMessageBox(parent, QMessageBox::Warning, message);
    box->addButton(QMessageBox::Ok);
    box->open();
}

void confirm(QWidget *parent, const QString &question, const QString &yes,
             const std::function<void()> &proceed)
{
    QMessageBox *box = makeMessageBox(parent, QMessageBox::Question, question);
    QObject::connect(box->addButton(yes, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     proceed, Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

void PaintedWidget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_paint(painter, rect());
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawRoundedBox(painter, rect(), palette().base().color(), palette().mid().color(), 1, 8);
}

} // namespace nqueens
