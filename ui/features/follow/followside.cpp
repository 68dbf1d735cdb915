#include "features/follow/followside.h"

#include "backtracking/panefigures.h"
#include "backtracking/panesettings.h"
#include "core/language.h"
#include "features/follow/followboard.h"
#include "features/follow/follownarrator.h"
#include "features/follow/outputview.h"
#include "follow/replay.h"
#include "widgets/flatstyle.h"
#include <QBoxLayout>

namespace nqueens {
namespace {

QWidget *cardOf(const QList<QWidget *> &parts)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 8, 8, 8);
    layout->setSpacing(4);
    for (QWidget *part : parts)
        layout->addWidget(part, part->inherits("QLabel") ? 0 : 1);
    return card;
}

} // namespace

FollowSide::FollowSide(FollowPlayer &player, const FollowBoard &board, const Appearance &appearance,
                       const Menus &menus)
    : m_player(player), m_board(board), m_appearance(appearance),
      m_output(new OutputView(player, appearance)),
      m_fault(new PaintedWidget([this](QPainter &painter, const QRectF &area) {
          faultFigure(m_appearance.theme(), m_player.kept()).paint(painter, area, 1);
      })),
      m_below(new PaintedWidget(
          [this](QPainter &painter, const QRectF &area) { paintBelow(painter, area); }))
{
    m_fault->setObjectName("faultyCode");
    m_below->setObjectName("followBelow");
    m_below->installEventFilter(this);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 8, 8);
    column->setSpacing(8);
    column->addWidget(makeVerdict(menus));
    column->addWidget(cardOf({m_title, m_output, m_fault}), 2);
    column->addWidget(cardOf({m_below}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(&player, &FollowPlayer::changed, this, &FollowSide::refresh);
    connect(&player, &Transport::moved, m_below, qOverload<>(&QWidget::update));
    connect(&appearance.view(), &CurrentView::changed, this, &FollowSide::refresh);
}

QWidget *FollowSide::makeVerdict(const Menus &menus)
{
    m_verdict->setObjectName("followVerdict");
    m_account->setObjectName("followAccount");
    m_account->setWordWrap(true);
    QToolButton *first = makeButton(menus.action("firstFinding"), Qt::ToolButtonTextOnly);
    FlatStyle::makePrimary(first);
    m_faultButton = makeButton(menus.action("showFault"), Qt::ToolButtonTextOnly);
    m_buttons = new QWidget;
    auto *line = new QHBoxLayout(m_buttons);
    line->setContentsMargins(0, 2, 0, 0);
    line->setSpacing(4);
    line->addWidget(first);
    line->addWidget(makeButton(menus.action("nextFinding"), Qt::ToolButtonTextOnly));
    line->addWidget(m_faultButton);
    line->addStretch();
    return cardOf({m_verdict, m_account, m_buttons});
}

bool FollowSide::showsTree() const
{
    return m_appearance.view()[setting::panes].contains("tree");
}

void FollowSide::refresh()
{
    if (!m_player.hasSearch())
        return;
    const follow::Followed &followed = *m_player.followed();
    const KeptOutput &kept = m_player.kept();
    const FollowNarrator narrator(followed, m_board.programScene().convention);
    const bool hasCode = !kept.code.isEmpty();
    const bool showsFault = hasCode && m_appearance.view()[setting::showsFault];
    QStringList account;
    // The class guesses first.
    if (!hasCode || showsFault)
        account << narrator.cause();
    account << narrator.ending() << narrator.remarks();
    if (followed.transcript.text().size() > std::size_t{KeptOutput::mostMegabytes} << 20)
        account << tr("A lesson keeps only the first %1 MB of this output.")
                       .arg(KeptOutput::mostMegabytes);
    account.removeAll(QString());
    m_verdict->setText(narrator.verdict());
    m_verdict->setForegroundRole(followed.findings().empty() ? QPalette::WindowText
                                                             : QPalette::BrightText);
    m_account->setText(inTurn(account));
    m_buttons->setVisible(!followed.findings().empty() || hasCode);
    m_faultButton->setVisible(hasCode);

    const Figure fault = showsFault ? faultFigure(m_appearance.theme(), kept) : Figure();
    m_title->setText(showsFault ? fault.title : outputTitle(kept));
    m_fault->setAccessibleName(fault.title);
    m_fault->setAccessibleDescription(fault.code ? fault.code->lines.value(fault.code->marked)
                                                 : QString());
    m_output->setVisible(!showsFault);
    m_fault->setVisible(showsFault);
    m_below->setAccessibleName(showsTree() ? tr("Search tree") : tr("Solutions found"));
    arrange();
    update();
}

void FollowSide::arrange()
{
    // Below this, the tree needs the room of the output too, and the code that of the verdict.
    const bool isRoomy = height() >= 500;
    for (QLabel *label : {m_verdict, m_account})
        label->setVisible(isRoomy || m_fault->isHidden());
    const bool hasBelow = m_player.hasSearch() && m_fault->isHidden()
                          && (showsTree() || !m_player.followed()->trail.solutionSteps.empty());
    m_below->parentWidget()->setVisible(hasBelow);
    m_output->parentWidget()->setVisible(!hasBelow || !showsTree() || isRoomy);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(m_below->parentWidget(),
                                                          showsTree() ? 4 : 1);
}

void FollowSide::paintBelow(QPainter &painter, const QRectF &area) const
{
    if (!m_player.hasSearch())
        return;
    const follow::Followed &followed = *m_player.followed();
    const Count step = m_player.place();
    if (showsTree())
        treePaneFigure(m_board.programScene(),
                       outlineAt(followed, step, m_appearance.view()[setting::treeRejected]), step)
            .paint(painter, area, 1);
    else
        paintFollowShelf(painter, area, m_board.programScene(), followed, m_player.frame().after);
}

// A click on a shelved solution goes to it.
bool FollowSide::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonRelease || showsTree() || !m_player.hasSearch())
        return false;
    const ShelfLayout shelf =
        followShelf(m_below->rect(), *m_player.followed(), m_player.frame().after);
    for (const auto &[number, board] : shelf.cells()) {
        if (board.contains(static_cast<QMouseEvent *>(event)->position()))
            m_player.goToSolution(number);
    }
    return true;
}

} // namespace nqueens
