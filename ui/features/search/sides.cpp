#include "features/search/sides.h"

#include "backtracking/legend.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"

#include <QHBoxLayout>
#include <QMargins>

namespace nqueens {

Sides::Sides(Stage &stage, const Menus &menus, SearchBoard &board)
    : QObject(&board), m_stage(stage), m_board(board),
      m_legend(new PaintedWidget([&stage](QPainter &painter, const QRectF &area) {
          paintLegend(painter, area, stage.playback.scene(stage.appearance),
                      stage.playback.search()->method());
      })),
      m_shelf(new ShelfView(stage.playback, stage.appearance)), m_ways(new QWidget)
{
    m_legend->setObjectName("legend");
    m_legend->setAutoFillBackground(true);
    const auto leadTo = [&](const char *id, const QString &text, const char *target) {
        QAction *action = menus.action(target);
        return makeButton({id, text, action->statusTip()}, [action] { action->trigger(); });
    };
    QToolButton *browse = leadTo("browseShelf", tr("Browse"), "showSolutions");
    FlatStyle::makePrimary(browse);
    auto *line = new QHBoxLayout(m_ways);
    line->setContentsMargins({});
    line->addStretch();
    line->addWidget(browse);
    line->addWidget(leadTo("exportShelf", tr("Export…"), "export"));
    line->addStretch();
    for (QWidget *side : {m_legend, static_cast<QWidget *>(m_shelf), m_ways}) {
        side->setParent(board.parentWidget());
        side->hide();
    }

    board.installEventFilter(this);
    for (const auto signal : {&Playback::searchChanged, &Playback::conventionChanged})
        connect(&stage.playback, signal, this, &Sides::arrange);
    connect(&stage.appearance, &Appearance::changed, this, &Sides::arrange);
    connect(&stage.playback, &Playback::stepped, this, [this, &stage] {
        if (m_wasAtStart != (stage.playback.place() == 0) || m_wasAtEnd != stage.playback.isAtEnd())
            arrange();
    });
}

bool Sides::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::ShowToParent
        || event->type() == QEvent::HideToParent)
        arrange();
    return false;
}

void Sides::arrange()
{
    constexpr int narrowest = 110;
    constexpr int edge = 8;
    const Playback &playback = m_stage.playback;
    m_wasAtStart = playback.place() == 0;
    m_wasAtEnd = playback.isAtEnd();
    const BoardLayout layout(m_board.rect(), playback.scene(m_stage.appearance),
                             playback.search()->method().usesSquaresLeft());
    const QRect board = layout.board.toRect();
    // Clear of the coordinates, and of a queen who slides in.
    const int width = board.left() - static_cast<int>(2 * layout.gutter) - edge;
    const bool isShown = !m_board.isHidden() && !m_wasAtStart;
    const bool isFinale = isShown && m_wasAtEnd && playback.step().counters.solutions > 0;

    const int waysHeight = isFinale ? m_ways->sizeHint().height() : 0;
    const QRect all(0, 0, m_board.width(), static_cast<int>(layout.caption.top()));

    m_legend->setGeometry(edge, board.top(), std::max(0, width), board.height());
    m_legend->setVisible(isShown && !isFinale && width >= narrowest);
    m_legend->update();
    m_shelf->setContentsMargins(isFinale ? QMargins(edge, edge, edge, 2 * edge + waysHeight)
                                         : QMargins());
    m_shelf->setGeometry(isFinale ? all
                                  : QRect(m_board.width() - edge - width, board.top(),
                                          std::max(0, width), board.height()));
    m_shelf->setVisible(isFinale || (isShown && !m_wasAtEnd && width >= narrowest));
    m_ways->setGeometry(0, all.bottom() - waysHeight - edge / 2, all.width(), waysHeight);
    m_ways->setVisible(isFinale);
    for (QWidget *side : {m_legend, static_cast<QWidget *>(m_shelf), m_ways})
        side->raise();
}

} // namespace nqueens
