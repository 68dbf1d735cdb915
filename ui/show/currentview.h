#pragma once

#include "show/view.h"

namespace nqueens {

// The view that the window has now. Controls change it, and whatever it concerns follows it. It
// is the one owner of every setting.
class CurrentView final : public QObject
{
    Q_OBJECT

public:
    template <typename Value>
    Value operator[](const Setting<Value> &wanted) const
    {
        return m_view[wanted];
    }
    template <typename Value>
    void set(const Setting<Value> &changed, const std::type_identity_t<Value> &value)
    {
        apply(View().set(changed, value));
    }
    Convention convention() const { return {m_view[setting::fill], m_view[setting::numbering]}; }
    void showSearch() { set(setting::page, setting::searchPage); }

    // Calls `react` whenever one of these settings has changed, while the receiver lives.
    void watch(const QList<const AnySetting *> &watched, const QObject *receiver,
               std::function<void()> react) const;

    // Sets only what the view has.
    void apply(const View &view);
    // A lesson never takes away high contrast or turns motion back on.
    void applyFromLesson(View view);

    View forSettings() const { return m_view.keptIn(setting::InSettings); }
    View forLesson() const;

signals:
    void changed();

private:
    View m_view = View::defaults();
};

} // namespace nqueens
