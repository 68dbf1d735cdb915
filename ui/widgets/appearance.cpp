#include "widgets/appearance.h"

#include "widgets/flatstyle.h"

#include <QApplication>
#include <QToolTip>

namespace nqueens {
namespace {

// Qt 6.4 cannot name the system's colour scheme, so the first palette has to tell.
bool isSystemDark()
{
    static const bool isDark = QApplication::palette().window().color().lightness() < 128;
    return isDark;
}

} // namespace

Appearance::Appearance(CurrentView &view) : m_view(view)
{
    isSystemDark();
    if (qobject_cast<FlatStyle *>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        QFont font = QApplication::font();
        font.setFamilies(QStringList("Inter") + font.families());
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    applyPalette();
    view.watch({&setting::theme, &setting::c64}, this, [this] { applyPalette(); });
    view.watch(
        {&setting::theme, &setting::c64, &setting::c64Display, &setting::crt, &setting::attacked},
        this, [this] { emit changed(); });
}

const Theme &Appearance::theme() const
{
    return m_view[setting::c64] ? Theme::named("c64") : themeUnderC64();
}

const Theme &Appearance::themeUnderC64() const
{
    const Theme *chosen = Theme::find(m_view[setting::theme]);
    return chosen != nullptr ? *chosen : Theme::named(isSystemDark() ? "dark" : "light");
}

Scene Appearance::scene(const Puzzle &puzzle, Convention convention) const
{
    return {.puzzle = puzzle,
            .convention = convention,
            .theme = &theme(),

            .showsAttacked = m_view[setting::attacked],
            .showsTrails = m_view[setting::animate] && theme().id != "contrast",
            .c64Display = m_view[setting::c64Display],
            .hasCrtLook = m_view[setting::crt]};
}

void Appearance::applyPalette() const
{
    const Theme &colours = theme();
    QPalette palette(colours.surface, colours.page);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor &colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light},
        colours.surface);
    set({QPalette::Window, QPalette::AlternateBase}, colours.page);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText},
        colours.text);
    set({QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}, colours.accent);
    set({QPalette::HighlightedText}, colours.onAccent);
    set({QPalette::PlaceholderText}, colours.mutedText);
    set({QPalette::Mid, QPalette::Dark}, colours.border);
    set({QPalette::Midlight}, colours.accentSoft);
    set({QPalette::BrightText}, colours.attack);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, blend(colours.mutedText, colours.surface, 0.45));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace nqueens
