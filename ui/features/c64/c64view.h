#pragma once

#include "backtracking/skinview.h"
#include "backtracking/stage.h"
#include "features/c64/c64facts.h"
#include "features/c64/c64prompt.h"
#include "widgets/actions.h"
#include "widgets/appearance.h"
#include "widgets/menus.h"

#include "features/c64/c64screen.h"
#include <QVariantAnimation>
#include <QWidget>

namespace nqueens {

// The machine's screen: its start, the search, and its prompts.
class C64View final : public SkinView
{
    Q_OBJECT

public:
    C64View(Stage &stage, const Menus &menus);

    const C64Tracker &tracker() const { return m_c64; }
    QString remark() const override;
    Figure figure() const override;

    bool isBooting() const { return m_booting.state() == QVariantAnimation::Running; }
    const std::optional<C64Prompt> &prompt() const { return m_prompt; }

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addModeActions(const Menus &menus);
    void boot();
    void askForSize();
    void comeToReady();
    void obey(C64Prompt::Order order);
    bool takesKey(const QKeyEvent &press) const;
    C64Screen drawScreen() const;
    void endPrompt();
    void refresh();

    Stage &m_stage;
    Playback &m_playback;
    const Appearance &m_appearance;
    C64Tracker m_c64;
    std::optional<C64Prompt> m_prompt;
    QTimer m_blink;
    bool m_isCursorOn = true;
    QVariantAnimation m_booting;
    bool m_hasBooted = false;
};

} // namespace nqueens
