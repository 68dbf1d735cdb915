#pragma once

#include "backtracking/collection.h"
#include "features/play/game.h"
#include "show/sentence.h"

namespace nqueens {

// What there is to say of a game that has been won: the solution's number, whether it is new, and
// the student's moves beside the search's.
class Triumph final : public QObject
{
    Q_OBJECT

public:
    // The game must be solved. A challenge counts from 0.
    void begin(const Game &game, Collection::Novelty novelty, std::optional<int> challenge);
    // Finds the solution in the search that fills in this order, unless that is out of reach.
    void compare(const Game &game, Fill fill);
    Sentence sentence() const;
    Collection::Novelty novelty() const { return m_novelty; }

signals:
    void changed();

private:
    struct InSearch
    {
        Count number = 0;
        Count moves = 0;
    };

    Collection::Novelty m_novelty = Collection::Novelty::New;
    std::optional<int> m_challenge;
    Count m_moves = 0;
    std::optional<InSearch> m_inSearch;
    Job m_seeking;
};

} // namespace nqueens
