#pragma once

#include "features/lessons/slidedeck.h"
#include "features/lessons/slideview.h"
#include "widgets/picturebox.h"
#include <QElapsedTimer>
#include <QLabel>

namespace nqueens {

// The speaker's own screen during a presentation: the cue, the next slide and a clock. It never
// takes the keyboard, so the clicker keeps working.
class SpeakerView final : public QWidget
{
    Q_OBJECT

public:
    SpeakerView(LessonStage &stage, const QList<Feature> &features, const SlideView &slides,
                QWidget *parent);

private:
    void refresh();
    void showTime();

    const LessonPlayer &m_player;
    const SlideView &m_slides;
    SlideDeck *m_deck;
    QLabel *m_place;
    QLabel *m_clock;
    QLabel *m_cue;
    QLabel *m_nextName;
    PictureBox *m_next;
    QElapsedTimer m_sinceStart;
};

} // namespace nqueens
