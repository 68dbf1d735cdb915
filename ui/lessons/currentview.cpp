#include "lessons/currentview.h"

namespace nqueens {

CurrentView::CurrentView(Playback &playback) : m_playback(playback)
{
    for (const auto signal : {&Playback::optionsChanged, &Playback::conventionChanged})
        connect(&playback, signal, this, [this] { store(withPlayback()); });
}

View CurrentView::withPlayback() const
{
    const PlaybackOptions &options = m_playback.options();
    return View(m_view)
        .set(setting::speed, options.speed)
        .set(setting::skipRejects, options.skipsRejects)
        .set(setting::pauseAtSolutions, options.pausesAtSolutions)
        .set(setting::animate, options.isAnimated)
        .set(setting::fill, m_playback.convention().fill)
        .set(setting::numbering, m_playback.convention().numbering);
}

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
    // The playback may be in the middle of a change that it has not yet announced.
    const View wanted = withPlayback().overlaid(view);
    PlaybackOptions options = m_playback.options();
    options.speed = wanted[setting::speed];
    options.skipsRejects = wanted[setting::skipRejects];
    options.pausesAtSolutions = wanted[setting::pauseAtSolutions];
    options.isAnimated = wanted[setting::animate];
    m_playback.setOptions(options);
    m_playback.setConvention({wanted[setting::fill], wanted[setting::numbering]});
    // Whatever followed those two may have changed other settings.
    store(withPlayback().overlaid(view));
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

void CurrentView::store(const View &view)
{
    if (std::exchange(m_view, view) != view)
        emit changed();
}

} // namespace nqueens
