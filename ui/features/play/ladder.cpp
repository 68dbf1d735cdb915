#include "features/play/ladder.h"

#include "widgets/controls.h"
#include "worksheet/challenges.h"

#include <QGridLayout>

namespace nqueens {
namespace {

constexpr int columns = 5;

} // namespace

Ladder::Ladder(const Collection &collection) : m_collection(collection), m_heading(makeHeading())
{
    m_heading->setObjectName("challengesSolved");
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_heading, 0, 0, 1, columns);
    for (int at = 0; at < challengeCount; ++at) {
        const QByteArray id = "challenge." + QByteArray::number(at + 1);
        QToolButton *rung =
            makeButton({id.constData(),
                        {},
                        tr("Play challenge %1, which has exactly one solution").arg(at + 1)},
                       [this, at] { emit chosen(at); });
        rung->defaultAction()->setCheckable(true);
        rung->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        rung->setFixedHeight(fontMetrics().height() + 9);
        grid->addWidget(rung, 1 + at / columns, at % columns);
        m_rungs << rung->defaultAction();
    }
}

void Ladder::setCurrent(std::optional<int> challenge)
{
    const std::set<int> &solved = m_collection.solvedChallenges();
    m_heading->setText(tr("Challenges: %1 of %2 solved").arg(solved.size()).arg(challengeCount));
    for (int at = 0; at < challengeCount; ++at) {
        m_rungs[at]->setText((solved.contains(at) ? tr("%1 ✓") : QString("%1")).arg(at + 1));
        m_rungs[at]->setChecked(at == challenge);
    }
}

} // namespace nqueens
