#include "window/languagemenu.h"

#include "core/language.h"
#include "widgets/prompts.h"

#include "core/text.h"
#include <QActionGroup>

namespace nqueens {

void addLanguageMenu(MenuPlace place, QWidget *window, const std::function<void()> &reopen)
{
    //: Add "(Language)", so that someone who cannot read this language finds the way out of it.
    QMenu &menu = addSubmenu(place, Text::tr("Lan&guage"));
    auto *group = new QActionGroup(&menu);
    const auto add = [&](const QString &code, const QString &name, const QString &tip) {
        const QByteArray id = "language." + code.toLatin1();
        QAction *action = addCommand(menu, {id.constData(), name, tip}, [=] {
            chooseLanguage(code);
            // Restarting is the default, for someone who cannot read the question.
            if (windowLanguage() != languageInUse())
                askToChoose(
                    window,
                    Text::tr("The language changes at the next start. Restart now? The lesson, "
                             "any unsaved changes and your game stay as they are."),
                    {Text::tr("Restart"), reopen}, {}, Text::tr("&Later"));
        });
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        group->addAction(action);
    };
    add({}, Text::tr("Follow the system"), Text::tr("Speak the language of the desktop"));
    menu.addSeparator();
    for (const QString &code : languageCodes())
        add(code, languageName(code),
            Text::tr("Use this language in the window and on all that it makes"));
}

} // namespace nqueens
