#include "features/play/predictpage.h"

#include "core/numbers.h"
#include "features/play/predictboard.h"
#include "widgets/controls.h"
#include "widgets/keypriority.h"

namespace nqueens {
namespace {

bool saysBacktrack(const QKeyEvent &press)
{
    return shortcutKey(press) == Qt::Key_B || press.key() == Qt::Key_Backspace;
}

} // namespace

PredictPage::PredictPage(Stage &stage, const Menus &menus)
    : BoardPage(stage, "predict", menus[Section::Exercises],
                {"showPredict",
                 tr("Pre&dict"),
                 tr("Say where the next queen goes"),
                 {Qt::CTRL | Qt::Key_4}},
                {.moves = Moves::AreLocked, .isAtWork = true, .modeOf = setting::searchPage}),
      m_playback(stage.playback), m_prediction(m_playback.search(), m_playback.convention(), {}),
      m_board(new PredictBoard(m_prediction, m_playback, stage.appearance)),
      m_backtrack(
          makeButton({"sayBacktrack", tr("Backtrack"), tr("No safe square is left here (B)")},
                     [this] { answer(std::nullopt); })),
      m_reveal(makeButton({"reveal", tr("Reveal"), tr("Show the answer and go on (PgDown)")},
                          [this] { reveal(); })),
      m_length(makeChoice("roundLength")), m_progress(makeHeading()),
      m_outcomes(new PaintedWidget([this, &stage](QPainter &painter, const QRectF &area) {
          paintOutcomes(painter, area, stage.appearance.theme(), m_prediction);
      })),
      m_order(makeNote()), m_score(makeHeading()), m_summary(makeNote())
{
    m_board->setObjectName("predictBoard");
    m_board->setAccessibleName(tr("Prediction board"));
    buildCard();
    connect(m_board, &BoardView::picked, this, &PredictPage::answer);
    const auto startIfShown = [this] {
        if (isVisible())
            startRound();
    };
    connect(&m_playback, &Playback::searchChanged, this, startIfShown);
    connect(&m_playback, &Playback::conventionChanged, this, startIfShown);
    connect(m_length, &QComboBox::currentIndexChanged, this, startIfShown);
}

void PredictPage::buildCard()
{
    m_progress->setObjectName("progress");
    m_score->setObjectName("score");
    m_score->setWordWrap(true);
    m_summary->setObjectName("mistakes");

    for (const int length : {5, Prediction::usualLength, 20})
        m_length->addItem(plural(tr, QT_TR_N_NOOP("Rounds of %# {question|questions}"), length),
                          QString::number(length));
    m_length->addItem(tr("Rounds up to the next solution"),
                      QString::number(Prediction::untilSolution));
    selectKey(*m_length, Prediction::usualLength);
    describe(*m_length, tr("Length of a round"), tr("How many questions a round has"));

    QToolButton *next =
        makeButton({"nextRound", tr("New round"), tr("Start a new score from here")},
                   [this] { startRound(); });
    QToolButton *restart = makeButton(
        {"restartRound", tr("From the start"), tr("Start a new score on the empty board")}, [this] {
            m_playback.restart();
            startRound();
        });
    QToolButton *leave =
        makeButton({"leavePredict", tr("Back to watching"), tr("Watch the search from here")},
                   [this] { stage().view.showSearch(); });
    layOut(m_board,
           {m_progress, m_outcomes, m_order, makeRow({m_backtrack, m_reveal}), m_score, m_summary},
           {aside(makeNote(tr(
                "By keyboard: the arrows move, Enter answers, B backtracks and PgDown reveals."))),
            aside(m_length), makeRow({next, restart}), aside(makeRow({leave}))});
}

void PredictPage::setPresenting(bool isPresenting)
{
    BoardPage::setPresenting(isPresenting);
    m_outcomes->setFixedHeight(m_order->fontMetrics().height() * 7 / 4);
}

QVariantMap PredictPage::savedState() const
{
    return {{"roundLength", m_length->currentData()}};
}

void PredictPage::restoreState(const QVariantMap &stored)
{
    selectKey(*m_length, stored["roundLength"]);
}

void PredictPage::resume(const std::any &progress)
{
    m_prediction = std::any_cast<const Prediction &>(progress);
    m_prediction.forgetReason();
    if (isVisible())
        refresh();
}

void PredictPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        startRound();
}

void PredictPage::startRound()
{
    m_playback.pause();
    m_prediction = Prediction(m_playback.search(), m_playback.convention(), m_playback.step(),
                              m_length->currentData().toInt());
    refresh();
}

void PredictPage::answer(std::optional<Square> square)
{
    if (m_prediction.isOver())
        return;
    if (m_prediction.answer(square) == Prediction::Reply::Right)
        m_playback.seek({.step = m_prediction.position().number});
    refresh();
}

// A clicker has no other key, so after the last question this one starts the next round.
void PredictPage::reveal()
{
    if (m_prediction.isOver()) {
        startRound();
        return;
    }
    m_prediction.reveal();
    m_playback.seek({.step = m_prediction.position().number});
    refresh();
}

void PredictPage::refresh()
{
    const QStringList mistakes = m_prediction.summary();
    m_progress->setText(m_prediction.progress());
    m_outcomes->update();
    const QString order = m_playback.narrator().searchOrder();
    m_order->setText(m_prediction.isOver()
                         ? order
                         : tr("Click the square where the next queen goes. %1").arg(order));
    for (const QToolButton *button : {m_backtrack, m_reveal})
        button->defaultAction()->setEnabled(!m_prediction.isOver());
    m_score->setText(m_prediction.score());
    m_summary->setText(mistakes.isEmpty() && m_prediction.isOver() ? tr("No mistakes.")
                                                                   : mistakes.join('\n'));
    m_board->setAccessibleDescription(m_prediction.sentence().joined());
    if (!m_board->hasFocus())
        m_announcer.announce(*window(), m_board->accessibleDescription());
    if (!m_prediction.leavesRowOpen() && m_board->cursorSquare().row != m_prediction.row())
        m_board->moveCursor({m_prediction.row(), 0});
    m_board->redraw();
}

// These keys answer here, whatever they do in the search or in a presentation.
bool PredictPage::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &press = *static_cast<QKeyEvent *>(event);
        if (saysBacktrack(press) || press.key() == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void PredictPage::keyPressEvent(QKeyEvent *event)
{
    if (saysBacktrack(*event))
        answer(std::nullopt);
    else if (event->key() == Qt::Key_PageDown)
        reveal();
    else
        event->ignore();
}

} // namespace nqueens
