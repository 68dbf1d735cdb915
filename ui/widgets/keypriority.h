#pragma once

#include <QKeyEvent>
#include <QObject>

namespace nqueens {

// The window's shortcuts are single keys, which focused controls need too. This gives a button
// its Space and a slider or list its arrows, and keeps a number field from swallowing the rest.
// It also makes the shortcuts work on any keyboard layout. Its parent is the window.
class KeyPriority final : public QObject
{
public:
    explicit KeyPriority(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

// The key that a shortcut means. On a layout without Latin letters that is the letter in its place
// on a US keyboard, and with Ctrl the top row is its digits, even where those need Shift.
int shortcutKey(const QKeyEvent &press);
// The arrows, Home, End, PageUp and PageDown.
bool isNavigationKey(int key);
// The arrows, Space and Enter, unless they are part of a shortcut.
bool isPickingKey(const QKeyEvent &press);

} // namespace nqueens
