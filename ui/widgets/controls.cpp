#include "widgets/controls.h"

#include "show/theme.h"

#include <QFontDatabase>
#include <QHBoxLayout>
#include <QPainter>

namespace nqueens {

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
    QAction *action = makeAction(text, run, nullptr);
    QToolButton *button =
        makeButton(action, text.icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    action->setParent(button);
    return button;
}

void describe(QWidget &widget, const QString &name, const QString &tip)
{
    widget.setAccessibleName(name);
    widget.setToolTip(tip);
}

QCheckBox *makeCheckBox(const char *id, const QString &text, const QString &tip)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(id);
    box->setToolTip(tip);
    return box;
}

QSpinBox *makeNumber(const char *id, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QComboBox *makeChoice(const char *id)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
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
#ifdef Q_OS_WIN
    // Windows would choose Courier New, which is too thin for a projector.
    font.setFamilies({"DejaVu Sans Mono", "Consolas"});
#endif
    font.setPointSizeF(QFont().pointSizeF());
    font.setStyleHint(QFont::Monospace);
    return font;
}

QWidget *makeRow(const QList<QWidget *> &widgets)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget *widget : widgets) {
        widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(widget);
    }
    return row;
}

QWidget *withMargins(QWidget *content, const QMargins &margins)
{
    auto *frame = new QWidget;
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(margins);
    layout->addWidget(content);
    return frame;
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
