#pragma once

#include "search/method.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <span>

namespace nqueens {

// Fills a menu with the named methods, and with the three choices behind them.
class MethodMenu final : public QObject
{
    Q_OBJECT

public:
    // Its actions are called `id.KEY`, `id.prune.KEY` and so on.
    MethodMenu(QMenu &menu, const QString &id);

    void show(Method method);
    // It names the method, and opens the menu below itself.
    QToolButton *makeButton(const QString &name, const QString &tip);

signals:
    void chosen(nqueens::Method method);
    void shown();

private:
    void add(QMenu &menu, const QString &key, const QString &text, const QString &tip,
             const std::function<Method(Method)> &change);
    template <typename Choice>
    void addPart(const QString &title, const QString &key, std::span<const std::string_view> values,
                 Choice Method::*part);

    QMenu &m_menu;
    QString m_id;
    Method m_method;
};

} // namespace nqueens
