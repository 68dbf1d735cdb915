#include "show/currentview.h"

namespace nqueens {

void CurrentView::watch(const QList<const AnySetting *> &watched, const QObject *receiver,
                        std::function<void()> react) const
{
    const auto values = [this, watched] {
        QVariantList all;
        for (const AnySetting *each : watched)
            all << m_view.stored()[each->key];
        return all;
    };
    connect(this, &CurrentView::changed, receiver,
            [values, react = std::move(react), seen = values()]() mutable {
                if (const QVariantList now = values(); std::exchange(seen, now) != now)
                    react();
            });
}

void CurrentView::apply(const View &view)
{
    const View before = std::exchange(m_view, m_view.overlaid(view));
    if (m_view != before)
        emit changed();
}

void CurrentView::applyFromLesson(View view)
{
    if (!m_view[setting::animate])
        view.remove(setting::animate);
    if (m_view[setting::theme] == "contrast" && view[setting::theme] != "c64")
        view.remove(setting::theme);
    for (const AnySetting *each : AnySetting::all()) {
        if (each->kept == setting::Nowhere)
            view.remove(*each);
    }
    apply(view);
}

View CurrentView::forLesson() const
{
    View view = m_view.keptIn(setting::InLessons);
    return m_view[setting::isAtWork] ? view.set(setting::page, setting::searchPage) : view;
}

} // namespace nqueens
