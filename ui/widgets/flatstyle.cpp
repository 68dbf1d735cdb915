#include "widgets/flatstyle.h"

#include "show/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace nqueens {
namespace {

constexpr int controlHeight = 32;
constexpr int arrowWidth = 12;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    return widget != nullptr && widget->property("primary").toBool()
           && has(option, QStyle::State_Enabled);
}

bool opensMenu(const QWidget *widget)
{
    return widget != nullptr && widget->property("opensMenu").toBool();
}

QColor colour(const QStyleOption &option, QPalette::ColorRole role)
{
    return option.palette.color(role);
}

void drawField(QPainter &painter, const QStyleOption &option)
{
    const bool isFocused = has(option, QStyle::State_HasFocus);
    drawRoundedBox(painter, option.rect, colour(option, QPalette::Base),
                   colour(option, isFocused ? QPalette::Highlight : QPalette::Mid),
                   isFocused ? 2 : 1);
}

void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const bool isOn = has(option, QStyle::State_On);
    const double pressure = !has(option, QStyle::State_Enabled)    ? 0
                            : has(option, QStyle::State_Sunken)    ? 0.16
                            : has(option, QStyle::State_MouseOver) ? 0.07
                                                                   : 0;
    const bool isFilled = isPrimary(option, widget);
    const QColor fill = blend(colour(option, isFilled ? QPalette::Highlight
                                             : isOn   ? QPalette::Midlight
                                                      : QPalette::Button),
                              colour(option, QPalette::Text), pressure);
    const bool isBare = isFilled || has(option, QStyle::State_AutoRaise);
    drawRoundedBox(painter, option.rect, fill,
                   isOn     ? colour(option, QPalette::Highlight)
                   : isBare ? fill
                            : colour(option, QPalette::Mid),
                   isOn ? 2 : 1);
}

void drawStroke(QPainter &painter, const QPolygonF &points, QPointF origin, const QColor &ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(origin));
    painter.restore();
}

void drawChevron(QPainter &painter, const QRectF &rect, double direction, const QColor &ink)
{
    drawStroke(
        painter,
        QPolygonF({{-3.5, -1.75 * direction}, {0, 1.75 * direction}, {3.5, -1.75 * direction}}),
        rect.center(), ink);
}

void drawCheckBox(QPainter &painter, const QStyleOption &option)
{
    const bool isOn = has(option, QStyle::State_On);
    const QColor ink =
        colour(option, isOn && has(option, QStyle::State_Enabled) ? QPalette::Highlight
                                                                  : QPalette::PlaceholderText);
    drawRoundedBox(painter, option.rect, isOn ? ink : colour(option, QPalette::Base), ink, 1, 3);
    if (isOn)
        drawStroke(painter, QPolygonF({{-3.5, 0}, {-1, 3}, {3.5, -3}}),
                   QRectF(option.rect).center(), colour(option, QPalette::HighlightedText));
}

template <typename Option>
Option withInk(const QStyleOption &option, const QWidget *widget)
{
    Option label = *qstyleoption_cast<const Option *>(&option);
    if (isPrimary(option, widget))
        label.palette.setColor(QPalette::ButtonText, colour(option, QPalette::HighlightedText));
    return label;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::makePrimary(QWidget *button)
{
    button->setProperty("primary", true);
    QFont font = button->font();
    font.setWeight(QFont::DemiBold);
    button->setFont(font);
}

void FlatStyle::markAsMenu(QWidget *button)
{
    button->setProperty("opensMenu", true);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(*painter, *option, widget);
        // Fusion asks for no focus frame on these.
        if (has(*option, State_HasFocus)) {
            QStyleOption inner = *option;
            inner.rect.adjust(3, 3, -3, -3);
            drawPrimitive(PE_FrameFocusRect, &inner, painter, widget);
        }
        break;
    case PE_PanelButtonTool:
        drawButton(*painter, *option, widget);
        break;
    case PE_IndicatorCheckBox:
        drawCheckBox(*painter, *option);
        break;
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame != nullptr && frame->lineWidth > 0)
            drawField(*painter, *option);
        break;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange)) {
            drawRoundedBox(*painter, option->rect, Qt::transparent,
                           colour(*option, isPrimary(*option, widget) ? QPalette::HighlightedText
                                                                      : QPalette::Highlight),
                           2, 4);
        }
        break;
    case PE_Frame:
    case PE_FrameMenu:
        drawRoundedBox(*painter, option->rect, Qt::transparent, colour(*option, QPalette::Mid), 1,
                       0);
        break;
    case PE_PanelMenu:
        drawRoundedBox(*painter, option->rect, colour(*option, QPalette::Base),
                       colour(*option, QPalette::Mid), 1, 0);
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.base());
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect &rect = option->rect;
    if (const auto *bar = qstyleoption_cast<const QStyleOptionToolBar *>(option);
        element == CE_ToolBar && bar != nullptr) {
        painter->fillRect(rect, option->palette.base());
        painter->fillRect(rect.x(),
                          bar->toolBarArea == Qt::BottomToolBarArea ? rect.top() : rect.bottom(),
                          rect.width(), 1, option->palette.mid());
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(rect, option->palette.base());
    } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               element == CE_MenuBarItem && item != nullptr) {
        painter->fillRect(rect, has(*option, State_Selected) ? option->palette.midlight()
                                                             : option->palette.base());
        drawItemText(painter, rect, static_cast<int>(Qt::AlignCenter) | Qt::TextShowMnemonic,
                     option->palette, true, item->text, QPalette::Text);
    } else if (element == CE_MenuItem && item != nullptr && has(*option, State_Selected)) {
        QStyleOptionMenuItem selected = *item;
        selected.icon = item->icon.pixmap(QSize(16, 16), painter->device()->devicePixelRatio(),
                                          QIcon::Selected);
        QProxyStyle::drawControl(element, &selected, painter, widget);
    } else if (element == CE_ToolButtonLabel) {
        auto label = withInk<QStyleOptionToolButton>(*option, widget);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.adjust(8, 0, 0, 0);
        if (opensMenu(widget)) {
            label.rect.adjust(0, 0, -arrowWidth, 0);
            drawChevron(*painter,
                        QRect(label.rect.right() - 3, rect.y(), arrowWidth, rect.height()), 1,
                        colour(*option, QPalette::PlaceholderText));
        }
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonLabel) {
        const auto label = withInk<QStyleOptionButton>(*option, widget);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto *progress = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
               element == CE_ProgressBar && progress != nullptr) {
        QRectF track(rect.x(), rect.center().y() - 2, rect.width(), 6);
        drawRoundedBox(*painter, track, colour(*option, QPalette::Window),
                       colour(*option, QPalette::Mid), 1, 3);
        track.setWidth(
            std::max(6.0, track.width() * progress->progress / std::max(1, progress->maximum)));
        drawRoundedBox(*painter, track, colour(*option, QPalette::Highlight),
                       colour(*option, QPalette::Highlight), 1, 3);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawSlider(const QStyleOptionComplex &option, QPainter &painter,
                           const QWidget *widget) const
{
    const QPointF knob =
        QRectF(subControlRect(CC_Slider, &option, SC_SliderHandle, widget)).center();
    const QColor accent =
        colour(option, has(option, State_Enabled) ? QPalette::Highlight : QPalette::Mid);
    QRectF track(option.rect.x() + 2, knob.y() - 2, option.rect.width() - 4, 4);
    drawRoundedBox(painter, track, colour(option, QPalette::Mid), colour(option, QPalette::Mid), 1,
                   2);
    track.setRight(knob.x());
    drawRoundedBox(painter, track, accent, accent, 1, 2);
    drawRoundedBox(painter, QRectF(knob - QPointF(8, 8), QSizeF(16, 16)),
                   has(option, State_HasFocus) ? accent : colour(option, QPalette::Base), accent, 2,
                   7);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const QColor muted = colour(*option, QPalette::PlaceholderText);
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    switch (control) {
    case CC_Slider:
        drawSlider(*option, *painter, widget);
        break;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawChevron(*painter, part(SC_SpinBoxUp).translated(-1, 2), -1, muted);
        drawChevron(*painter, part(SC_SpinBoxDown).translated(-1, -2), 1, muted);
        break;
    case CC_ComboBox:
        drawField(*painter, *option);
        drawChevron(*painter, part(SC_ComboBoxArrow).translated(-3, 0), 1, muted);
        break;
    case CC_ScrollBar: {
        const QColor thumb =
            blend(muted, colour(*option, QPalette::Base), has(*option, State_MouseOver) ? 0 : 0.35);
        painter->fillRect(option->rect, option->palette.base());
        if (has(*option, State_Enabled))
            drawRoundedBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), thumb, thumb,
                           1, 4);
        break;
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                  const QSize &contents, const QWidget *widget) const
{
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_ToolButton:
        if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
            button != nullptr && button->toolButtonStyle != Qt::ToolButtonIconOnly)
            size.rwidth() += has(*option, State_AutoRaise) ? 2 : 12;
        size.rwidth() += opensMenu(widget) ? arrowWidth : 0;
        return size.expandedTo({controlHeight, controlHeight});
    case CT_PushButton:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return (size + QSize(10, 0)).expandedTo({0, controlHeight});
    case CT_ItemViewItem:
        return size.expandedTo({0, option->fontMetrics.height() + 8});
    case CT_MenuBarItem:
        // As high as the tabs beside them.
        return {size.width() + 4, controlHeight + 6};
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
        return 18;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 16;

    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace nqueens
