#pragma once

#include "features/c64/c64facts.h"
#include "features/c64/c64prompt.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// The machine's screen, with its prompt for a size.
class C64View final : public QWidget
{
    Q_OBJECT

public:
    C64View(Playback &playback, const Appearance &appearance, const C64Tracker &c64);

    void startPrompt();
    const std::optional<C64Prompt> &prompt() const { return m_prompt; }

signals:
    void sizeTyped(int size);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void endPrompt();
    void refresh();

    Playback &m_playback;
    const Appearance &m_appearance;
    const C64Tracker &m_c64;
    std::optional<C64Prompt> m_prompt;
    QTimer m_blink;
    bool m_isCursorOn = true;
};

} // namespace nqueens
