#include "features/solutions/solutiondetail.h"

#include "core/numbers.h"
#include "notation/solutionwriter.h"
#include "show/boardcanvas.h"
#include "show/boardlayout.h"
#include "show/prose.h"

#include "features/solutions/turningboard.h"
#include "show/boardpixels.h"
#include <QGridLayout>

namespace nqueens {
namespace {

constexpr int imagesPerRow = 4;
constexpr int turnMs = 800;

using Paint = PaintedWidget::Paint;

// A small board with its text under it.
class BoardButton final : public QAbstractButton
{
public:
    BoardButton(Paint paint, const QList<QAbstractButton *> &set)
        : m_paint(std::move(paint)), m_set(set)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(44, 52);
        QSizePolicy policy = sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (hasFocus() || (isEnabled() && underMouse()))
            drawRoundedBox(painter, rect(), palette().midlight().color(),
                           palette().highlight().color());
        const double labelHeight = fontMetrics().height();
        const double side = std::min(width() - 6.0, height() - labelHeight - 3);
        const QRectF board(std::round((width() - side) / 2), 3, side, side);
        m_paint(painter, board);
        painter.setPen(palette().color(isEnabled() ? QPalette::Link : QPalette::PlaceholderText));
        drawFittedText(painter, QRectF(0, board.bottom(), width(), labelHeight), text(),
                       labelFont(labelHeight * 0.75));
    }

private:
    // One size for the whole set, which leaves a gap between neighbours.
    QFont labelFont(double largest) const
    {
        const QFontMetricsF metrics(sizedFont(largest));
        double widest = 1;
        for (const QAbstractButton *button : m_set)
            widest = std::max(widest, metrics.horizontalAdvance(button->text()));
        return sizedFont(std::floor(largest * std::min(1.0, (width() - 6) / widest)));
    }

    Paint m_paint;
    const QList<QAbstractButton *> &m_set;
};

} // namespace

SolutionDetail::SolutionDetail(const Playback &playback, const Appearance &appearance)
    : m_playback(playback), m_appearance(appearance), m_title(makeHeading()),
      m_notation(makeLabel()), m_class(makeNote()),
      m_showInSearch(makeButton(
          {"showInSearch", tr("Show in the search"), tr("Go to the step that found this solution")},
          [this] { emit showInSearchRequested(); })),
      m_copy(makeButton({"copySolution", tr("Copy"), tr("Copy this solution as picture and text")},
                        [this] { emit copyRequested(); }))
{
    m_title->setObjectName("solutionTitle");
    m_notation->setObjectName("notation");
    m_notation->setWordWrap(true);
    m_notation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_class->setObjectName("symmetryClass");
    auto *board = new PaintedWidget(
        [this](QPainter &painter, const QRectF &area) { paintBoard(painter, area); });
    board->setObjectName("solutionBoard");
    m_turning.setDuration(turnMs);
    m_turning.setStartValue(0.0);
    m_turning.setEndValue(1.0);
    m_turning.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_turning, &QVariantAnimation::valueChanged, board, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::searchChanged, &m_turning, &QVariantAnimation::stop);
    board->setMinimumHeight(90);

    const QStringList names{tr("As it is"),
                            tr("Turned a quarter clockwise"),
                            tr("Turned by half"),
                            tr("Turned a quarter anticlockwise"),
                            tr("Mirrored left to right"),
                            tr("Mirrored top to bottom"),
                            tr("Mirrored in the falling diagonal"),
                            tr("Mirrored in the rising diagonal")};
    auto *images = new QGridLayout;
    images->setSpacing(0);
    for (int at = 0; at < names.size(); ++at) {
        auto *button = new BoardButton(
            [this, at](QPainter &painter, const QRectF &rect) {
                const Scene scene{Puzzle(m_playback.puzzle().size()), m_playback.convention(),
                                  &m_appearance.theme()};
                paintQueensOn(
                    painter, rect, scene,
                    m_entry
                        ? imageOf(m_entry->queens, allSymmetries[at], scene.convention).squares()
                        : std::vector<Square>());
            },
            m_images);
        button->setObjectName(QString("image%1").arg(at));
        button->setToolTip(names[at]);
        button->setAccessibleName(names[at]);
        connect(button, &QAbstractButton::clicked, this, [this, at] { chooseImage(at); });
        images->addWidget(button, at / imagesPerRow, at % imagesPerRow);
        m_images << button;
    }

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_showInSearch);
    buttons->addWidget(m_copy);
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 8);
    layout->addWidget(m_title);
    layout->addWidget(board, 7);
    layout->addWidget(m_notation);
    layout->addLayout(buttons);
    layout->addWidget(m_class);
    layout->addLayout(images, 4);

    connect(&playback, &Playback::conventionChanged, this, &SolutionDetail::findNumbers);
    refresh();
}

void SolutionDetail::paintBoard(QPainter &painter, const QRectF &area) const
{
    Scene scene = m_playback.scene(m_appearance);
    scene.showsSentence = false;
    scene.showsCoordinates = area.height() >= 260 && area.width() >= 280;
    const BoardLayout layout(area, scene);
    paintCoordinates(BoardPixels(painter, layout.board, scene).painter(), layout, scene);
    if (m_turning.state() == QVariantAnimation::Running)
        paintTurningBoard(painter, layout.board, scene, m_turned, m_turn,
                          m_turning.currentValue().toDouble());
    else
        paintQueensOn(painter, layout.board, scene,
                      (m_entry ? m_entry->queens : Queens{}).squares());
}

void SolutionDetail::chooseImage(std::size_t at)
{
    m_turning.stop();
    if (!m_entry)
        return;
    m_turn = allSymmetries[at];
    m_turned = imageOf(m_entry->queens, m_turn, m_playback.convention());
    if (at > 0 && m_playback.options().isAnimated)
        m_turning.start();
    emit imageChosen({m_turned, m_numbers[at]});
}

void SolutionDetail::setEntry(const std::optional<SolutionBrowser::Entry> &entry)
{
    if (entry == m_entry)
        return;
    m_entry = entry;
    if (entry && entry->queens != m_turned)
        m_turning.stop();
    findNumbers();
}

void SolutionDetail::followIndex()
{
    if (!m_wasIndexComplete && isIndexComplete())
        findNumbers();
}

bool SolutionDetail::isIndexComplete() const
{
    return m_playback.search()->solutions()->furthest().isLast();
}

void SolutionDetail::findNumbers()
{
    m_wasIndexComplete = isIndexComplete();
    m_numbers = {};
    m_numbering.cancel();
    refresh();
    if (!m_entry)
        return;
    m_numbering.start(
        [index = m_playback.search()->solutions(), queens = m_entry->queens,
         convention = m_playback.convention()](const Task &task) {
            Numbers numbers;
            for (std::size_t at = 0; at < numbers.size(); ++at) {
                Step nearby;
                numbers[at] = solutionNumber(*index, imageOf(queens, allSymmetries[at], convention),
                                             nearby, task);
            }
            return numbers;
        },
        [this](const Numbers &numbers) {
            m_numbers = numbers;
            refresh();
        });
}

QString SolutionDetail::describeClass() const
{
    switch (m_entry ? symmetryClass(m_entry->queens).size() : 0) {
    case 0:
        return {};
    case 1:
        return tr("Alone in its class: no turn or mirror changes it.");
    case 2:
        return tr("A class of 2: a quarter turn leaves it as it is.");
    case 4:
        return tr("A class of 4: a half turn leaves it as it is.");
    default:
        return tr("A class of 8: its turns and mirror images all differ.");
    }
}

void SolutionDetail::refresh()
{
    const Convention convention = m_playback.convention();

    m_title->setText(!m_entry          ? tr("No solution selected")
                     : m_entry->number ? tr("Solution %1").arg(formatCount(*m_entry->number))
                                       : tr("A solution not yet reached"));
    m_notation->setText(m_entry ? QString::fromStdString(solutionText(m_entry->queens, convention))
                                : QString());
    m_class->setText(describeClass());
    m_showInSearch->setEnabled(m_entry.has_value());
    m_copy->setEnabled(m_entry.has_value());
    for (qsizetype at = 0; at < m_images.size(); ++at) {
        const std::optional<Count> number = m_numbers[at];
        m_images[at]->setText(number ? formatCount(*number) : QString("–"));
        m_images[at]->setAccessibleDescription(number ? tr("Solution %1").arg(formatCount(*number))
                                                      : tr("Not reached by this search"));
        m_images[at]->setEnabled(number.has_value());
        m_images[at]->setVisible(m_entry.has_value());
    }
    update();
}

} // namespace nqueens
