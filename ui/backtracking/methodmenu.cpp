#include "backtracking/methodmenu.h"

#include "backtracking/methodnarrator.h"
#include "widgets/flatstyle.h"

#include <QActionGroup>

namespace nqueens {

namespace {

// A mixture of parts has no name, so none of those may be marked.
QActionGroup &choicesOf(QMenu &menu)
{
    auto *group = menu.findChild<QActionGroup *>(QString(), Qt::FindDirectChildrenOnly);
    if (group == nullptr) {
        group = new QActionGroup(&menu);
        group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    }
    return *group;
}

} // namespace

MethodMenu::MethodMenu(QMenu &menu, const QString &id) : QObject(&menu), m_menu(menu), m_id(id)
{
    for (const auto &[key, method] : namedMethods) {
        add(menu, QString::fromUtf8(key), MethodNarrator::fullName(method),
            MethodNarrator::summary(method), [named = method](Method) { return named; });
    }
    menu.addSeparator();
    addPart(tr("Which &squares are tried"), "prune", pruneKeys, &Method::prune);
    addPart(tr("Which &row or column is next"), "pick", pickKeys, &Method::pick);
    addPart(tr("In which &order"), "order", orderKeys, &Method::order);
    show({});
}

template <typename Choice>
void MethodMenu::addPart(const QString &title, const QString &key,
                         std::span<const std::string_view> values, Choice Method::*part)
{
    QMenu &submenu = addSubmenu(m_menu, title);
    for (std::size_t at = 0; at < values.size(); ++at) {
        const auto value = static_cast<Choice>(at);
        add(submenu, key + '.' + QString::fromUtf8(values[at]), MethodNarrator::name(value),
            tr("Change this part of the method, and keep the other two"),
            [part, value](Method method) {
                method.*part = value;
                return method;
            });
    }
}

// An entry is ticked when choosing it would change nothing.
void MethodMenu::add(QMenu &menu, const QString &key, const QString &text, const QString &tip,
                     const std::function<Method(Method)> &change)
{
    const QByteArray id = (m_id + '.' + key).toUtf8();
    QAction *action = addCommand(menu, {id.constData(), text, tip}, [this, change] {
        emit chosen(change(m_method));
        emit shown();
    });
    action->setCheckable(true);
    choicesOf(menu).addAction(action);
    connect(this, &MethodMenu::shown, action,
            [this, action, change] { action->setChecked(change(m_method) == m_method); });
}

void MethodMenu::show(Method method)
{
    m_method = method;
    emit shown();
}

QToolButton *MethodMenu::makeButton(const QString &name, const QString &tip)
{
    const QByteArray id = m_id.toUtf8();
    QToolButton *button = nqueens::makeButton({id.constData(), {}, tip}, {});
    FlatStyle::markAsMenu(button);
    button->setAccessibleName(name);
    connect(button, &QToolButton::triggered, this,
            [this, button] { m_menu.popup(button->mapToGlobal(button->rect().bottomLeft())); });
    const auto rename = [this, button] {
        const QString method = MethodNarrator::name(m_method);
        button->defaultAction()->setText(method);
        button->setAccessibleDescription(method);
    };
    connect(this, &MethodMenu::shown, button, rename);
    rename();
    return button;
}

} // namespace nqueens
