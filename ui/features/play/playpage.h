#pragma once

#include "features/play/boardactions.h"
#include "features/play/boardpage.h"
#include "features/play/hints.h"
#include "features/play/triumph.h"
#include "widgets/announcer.h"

class QLabel;

namespace nqueens {

class Ladder;
class QueenBoard;

// Try it: the student solves the window's puzzle, or a challenge, by hand. Nothing here changes
// the lesson, and nothing is given away unasked.
class PlayPage final : public BoardPage
{
    Q_OBJECT

public:
    static constexpr auto pageId = "play";

    PlayPage(Stage &stage, const Menus &menus, const BoardActions &actions);

    // Builds the card, once the editor's action exists.
    void offerEditor(QAction *editor);
    // A new game of the search's puzzle.
    void startAfresh() { start(stage().playback.puzzle()); }
    // Comes into view with a new game of the search's puzzle, and a queen there.
    void startAt(Square square);
    // The same with a full board, of any size.
    void startWith(const std::vector<Square> &queens);

    const Game &game() const { return m_game; }
    std::optional<ExportRequest> clipping() const override;

    std::any progress() const override
    {
        return Progress{m_game, m_challenge, m_triumph.novelty(), m_isHandedOver};
    }
    void resume(const std::any &progress) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Progress
    {
        Game game;
        std::optional<int> challenge;
        Collection::Novelty novelty = Collection::Novelty::New;
        bool isHandedOver = false;
    };

    void addActions(const Menus &menus);
    void start(const Puzzle &puzzle, std::optional<int> challenge = std::nullopt);
    void startChallenge(int challenge);
    void startNextChallenge();
    // Leaves the game alone.
    void showSize(int size);
    void followPage();
    void play(const std::function<void()> &move);
    void pick(Square square);
    void handOver();

    Sentence sentence() const;
    void refreshCard();
    void refresh();

    BoardActions m_actions;
    Collection &m_collection;
    Game m_game;
    std::optional<int> m_challenge;
    // Where the lesson stood when a challenge took the search to another size.
    struct Place
    {
        int size = 0;
        Count step = 0;
    };
    std::optional<Place> m_displaced;
    Hints m_hints;
    Triumph m_triumph;
    bool m_isChangingSearch = false;
    bool m_isHandedOver = false;
    Method m_methodBefore; // The search's method before it was handed the game.
    Announcer m_announcer;

    QueenBoard *m_board;
    Ladder *m_ladder;
    QLabel *m_title;
    QLabel *m_found;
    QAction *m_marks;
    QAction *m_takeBack = nullptr;
    QAction *m_freePlay = nullptr;
    QAction *m_next = nullptr;
    QWidget *m_nextButton = nullptr;
};

} // namespace nqueens
