#pragma once

#include "backtracking/narrator.h"
#include "backtracking/stage.h"
#include "core/job.h"
#include "features/play/game.h"

namespace nqueens {

// Help with a game, a little more each time that it is asked for: whether the board can still be
// completed, then which queen to move or place, then her square.
class Hints final : public QObject
{
    Q_OBJECT

public:
    struct Advice
    {
        std::optional<Square> target; // None if the puzzle has no solution.
        std::optional<Square> queen;  // to move there; none if all can stay
        bool isEnough = true;         // No other queen has to move.
    };

    explicit Hints(QObject *parent = nullptr);

    void ask(const Game &game);
    // For when the board has changed.
    void forget();
    bool hasMore() const;

    // What has been given away so far. The narrator's squares are as people see them.
    std::optional<Sentence> sentence(const Narrator &narrator) const;
    std::optional<Square> queenToMove() const;
    std::optional<int> rowToFill() const;
    std::optional<Square> square() const;

signals:
    void changed();

private:
    enum Stage : std::uint8_t { Unasked, Whether, Which, Where };

    int m_stage = Unasked;
    std::optional<Advice> m_advice;
    Job m_looking;
};

} // namespace nqueens
