#include "features/lessons/speakerview.h"

#include "core/numbers.h"
#include "show/theme.h"
#include "widgets/controls.h"
#include <QGridLayout>
#include <QTime>

namespace nqueens {

SpeakerView::SpeakerView(LessonStage &stage, const QList<Feature> &features,
                         const SlideView &slides, QWidget *parent)
    : QWidget(parent, Qt::Window | Qt::WindowDoesNotAcceptFocus), m_player(stage.lesson()),
      m_slides(slides), m_deck(new SlideDeck(stage, features, this)), m_place(makeLabel()),
      m_clock(makeLabel()), m_cue(makeLabel()), m_nextName(makeLabel()), m_next(new PictureBox)
{
    setWindowTitle(tr("For the speaker"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_cue->setObjectName("cue");
    m_cue->setWordWrap(true);
    m_cue->setAlignment(Qt::AlignTop);
    m_cue->setFont(sizedFont(30));
    m_clock->setObjectName("clock");
    m_clock->setAlignment(Qt::AlignRight);
    for (QLabel *label : {m_place, m_clock, m_nextName})
        label->setFont(sizedFont(24, QFont::DemiBold));
    m_place->setForegroundRole(QPalette::Link);
    m_nextName->setForegroundRole(QPalette::PlaceholderText);
    for (QWidget *part : QList<QWidget *>{m_cue, m_next})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(32, 24, 32, 32);
    layout->setSpacing(24);
    layout->addWidget(m_place, 0, 0);
    layout->addWidget(m_clock, 0, 1);
    layout->addWidget(m_cue, 1, 0, 2, 1);
    layout->addWidget(m_nextName, 1, 1);
    layout->addWidget(m_next, 2, 1);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);

    auto *tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &SpeakerView::showTime);
    tick->start(1000);
    m_sinceStart.start();
    connect(&m_player, &LessonPlayer::changed, this, &SpeakerView::refresh);
    connect(m_deck, &SlideDeck::changed, this, &SpeakerView::refresh);
    connect(&slides, &SlideView::titleChanged, this, &SpeakerView::refresh);
    showTime();
    refresh();
}

void SpeakerView::refresh()
{
    constexpr qsizetype longestCue = 2000;
    const QList<Note> &notes = m_player.lesson().notes;
    const std::optional<qsizetype> current =
        m_slides.showsTitle() ? std::nullopt : m_player.currentNote();
    const std::optional<qsizetype> next = m_slides.showsTitle() ? 0 : m_player.nextNote();
    m_place->setText(
        current ? tr("Note %1 of %2").arg(formatCount(*current + 1), formatCount(notes.size()))
                : QString());
    m_cue->setText(current ? notes[*current].cue.left(longestCue) : QString());
    m_nextName->setText(next ? tr("Next slide") : tr("The lesson has no further note."));
    if (const QImage picture = m_deck->pictureOf(next.value_or(-1)).image;
        picture.cacheKey() != m_next->picture().cacheKey())
        m_next->setPicture(picture);
}

void SpeakerView::showTime()
{
    const QTime spoken =
        QTime(0, 0).addMSecs(static_cast<int>(m_sinceStart.elapsed() % 86'400'000));
    //: %1 is how long the presentation has lasted, and %2 the time of day.
    m_clock->setText(tr("%1 so far. It is %2.")
                         .arg(spoken.toString(spoken.hour() > 0 ? "H:mm:ss" : "m:ss"),
                              QLocale().toString(QTime::currentTime(), QLocale::ShortFormat)));
}

} // namespace nqueens
