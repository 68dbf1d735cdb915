#include "widgets/keypriority.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAction>
#include <QCoreApplication>

namespace nqueens {

namespace {

bool isChord(const QKeyEvent &press)
{
    return press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

// The letter or digit that a US keyboard has there, or 0.
int keyInPlaceOf(const QKeyEvent &press)
{
#ifdef Q_OS_WIN
    const auto code = static_cast<int>(press.nativeVirtualKey());
    return (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z') ? code : 0;
#else
    // The key codes of X11 and Wayland, from each row's first.
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    for (const auto &[first, keys] : rows) {
        if (const quint32 at = press.nativeScanCode() - first; at < keys.size())
            return keys[at];
    }
    return 0;
#endif
}

// For a key that neither a shortcut nor a widget has taken.
bool triggerByPlace(const QWidget &window, const QKeyEvent &press)
{
    const int key = shortcutKey(press);
    if (key == press.key())
        return false;
    const QKeySequence meant(QKeyCombination(press.modifiers(), static_cast<Qt::Key>(key)));
    for (QAction *action : window.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(meant)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace

int shortcutKey(const QKeyEvent &press)
{
    const int placed = keyInPlaceOf(press);
    const bool isForeign = press.key() > Qt::Key_ydiaeresis && press.key() < Qt::Key_Escape;
    const bool isDigit = placed >= Qt::Key_0 && placed <= Qt::Key_9;
    const bool isMeant = isDigit ? press.modifiers() == Qt::ControlModifier : isForeign;
    return placed != 0 && isMeant ? placed : press.key();
}

bool isNavigationKey(int key)
{
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

bool isPickingKey(const QKeyEvent &press)
{
    const int key = press.key();
    return !isChord(press)
           && ((key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Space
               || key == Qt::Key_Return || key == Qt::Key_Enter);
}

KeyPriority::KeyPriority(QWidget *window) : QObject(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyPriority::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && watched == parent())
        return triggerByPlace(*static_cast<QWidget *>(watched), *static_cast<QKeyEvent *>(event));
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const int key = press->key();
    if (qobject_cast<QAbstractSpinBox *>(watched) != nullptr) {
        const bool isInNumber = (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus;
        const bool isEditing = (isInNumber && !isChord(*press)) || key == Qt::Key_Backspace
                               || key == Qt::Key_Delete || press->matches(QKeySequence::SelectAll);
        event->setAccepted(isEditing);
        return true;
    }
    const bool navigates = qobject_cast<QAbstractSlider *>(watched) != nullptr
                           || qobject_cast<QAbstractItemView *>(watched) != nullptr;
    if ((navigates && isNavigationKey(key) && !press->modifiers().testFlag(Qt::AltModifier))
        || (qobject_cast<QAbstractButton *>(watched) != nullptr && key == Qt::Key_Space)) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace nqueens
