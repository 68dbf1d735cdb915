#pragma once

#include "board/symmetry.h"
#include "features/solutions/solutionbrowser.h"
#include "widgets/appearance.h"
#include "widgets/controls.h"
#include <QVariantAnimation>

namespace nqueens {

// One solution, large, with its notation and the rest of its symmetry class.
class SolutionDetail final : public Card
{
    Q_OBJECT

public:
    SolutionDetail(const Playback &playback, const Appearance &appearance);

    const std::optional<SolutionBrowser::Entry> &entry() const { return m_entry; }
    void setEntry(const std::optional<SolutionBrowser::Entry> &entry);
    // Numbers the images that the index had not reached, once it is complete.
    void followIndex();

signals:
    void imageChosen(const nqueens::SolutionBrowser::Entry &image);
    void showInSearchRequested();
    void copyRequested();

private:
    using Numbers = std::array<std::optional<Count>, allSymmetries.size()>;

    bool isIndexComplete() const;
    void paintBoard(QPainter &painter, const QRectF &area) const;
    void chooseImage(std::size_t at);
    void findNumbers();
    void refresh();
    QString describeClass() const;

    const Playback &m_playback;
    const Appearance &m_appearance;
    std::optional<SolutionBrowser::Entry> m_entry;
    Numbers m_numbers;
    bool m_wasIndexComplete = false;
    QLabel *m_title;
    QLabel *m_notation;
    QLabel *m_class;
    QToolButton *m_showInSearch;
    QToolButton *m_copy;
    QList<QAbstractButton *> m_images;
    Symmetry m_turn = Symmetry::Identity;
    Queens m_turned; // what the board is turning into
    QVariantAnimation m_turning;
    Job m_numbering;
};

} // namespace nqueens
