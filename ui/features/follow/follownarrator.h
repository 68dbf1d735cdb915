#pragma once

#include "backtracking/narrator.h"
#include "follow/followed.h"

namespace nqueens {

// Lists fit either order of filling. Any other form shows which one the program uses.
Convention conventionFor(const follow::Followed &followed, Convention usual);

// Puts a followed program into words: facts first, and a cause only as a likelihood.
class FollowNarrator
{
    Q_DECLARE_TR_FUNCTIONS(FollowNarrator)

public:
    // The output must outlive it.
    FollowNarrator(const follow::Followed &followed, Convention convention);

    Sentence describe(const Position &position) const;
    Sentence describe(const follow::Finding &finding) const;
    // For steps that come too fast to be read.
    static Sentence overview();

    // Such as "3 findings".
    QString verdict() const;
    // Each of these may be empty.
    QString cause() const;
    QString ending() const;
    QStringList remarks() const;
    // Why it cannot be followed, and what to print.
    Sentence obstacle() const;

private:
    static QString lost(follow::Loss loss);

    const follow::Followed &m_followed;
    Narrator m_names;
};

} // namespace nqueens
