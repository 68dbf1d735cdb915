#include "features/marking/examiner.h"

#include "features/marking/examinedtext.h"

namespace nqueens {
namespace {

using Leftover = Output::Leftover;
using Sense = Phrase::Sense;

// The largest size that has a solution, or else the largest. Shorter lists are usually working.
int ownSize(const Output &output)
{
    std::pair<bool, int> best;
    for (const WrittenBoard &board : output.boards) {
        if (board.size > 3 || board.isSolution)
            best = std::max(best, {board.isSolution && board.size > 1, board.size});
    }
    const auto named = std::ranges::find_if(
        output.leftovers, [](const Leftover &leftover) { return leftover.phrase.size > 0; });
    return best.second > 0 || named == output.leftovers.end() ? best.second : named->phrase.size;
}

} // namespace

ExaminedText::ExaminedText(const QString &name, Output &text, const MarkingRules &markingRules,
                           AnswerKeys &answerKeys, Examination &examination, const Task &work)
    : file(name), output(text), rules(markingRules), keys(answerKeys), found(examination),
      task(work), size(found.marking.size > 0 ? found.marking.size : ownSize(output))
{
    found.marking.size = size;
    for (const WrittenBoard &board : output.boards) {
        if ((isFull(board) && (board.size == size || rules.demand != Demand::LastBoard))
            || isEmptyList())
            m_lastAnswer = board.written.data();
    }
    const bool hasBoard = m_lastAnswer != nullptr;
    int current = size;
    std::size_t board = 0;
    for (Leftover &leftover : output.leftovers) {
        for (; board < leftover.nextBoard; ++board)
            current = isFull(output.boards[board]) ? output.boards[board].size : current;
        Phrase &phrase = leftover.phrase;
        // With nothing after it, "Size: 96" may be the size of a list of solutions.
        if (phrase.sense == Sense::Harmless && phrase.size > 0 && phrase.size != size && hasBoard
            && &leftover == &output.leftovers.back() && !isBeforeAnswer(leftover.text))
            phrase.sense = Sense::Unknown;
        phrase.size = phrase.size > 0 ? phrase.size : current;
        const std::optional<Count> claim = claimOf(leftover);
        current = claim ? current : phrase.size;
        if (rules.demand == Demand::Number ? claim.has_value() : !hasBoard && claim == Count{0})
            m_lastAnswer = std::max(m_lastAnswer, leftover.text.data(), std::less());
    }
}

bool ExaminedText::isFull(const WrittenBoard &board) const
{
    return board.size == size ? board.placed() >= size : board.isSolution && board.size > 3;
}

std::optional<Count> ExaminedText::claimOf(const Leftover &leftover) const
{
    const Phrase &phrase = leftover.phrase;
    if (phrase.sense == Sense::Denial)
        return 0;
    // A number alone may be the size that was typed in.
    const bool isCount =
        phrase.sense == Sense::Total
        || (phrase.sense == Sense::Number && leftover.nextBoard == output.boards.size()
            && (phrase.numbers[0] != Count(size) || size == 1));
    return isCount ? std::optional(phrase.numbers[0]) : std::nullopt;
}

void ExaminedText::mark(Output::Lines lines, LineMark mark)
{
    marks.resize(std::max<std::size_t>(marks.size(), lines.last));
    for (int line = lines.first; line <= lines.last; ++line)
        marks[line - 1] = std::max(marks[line - 1], mark);
}

void Examination::add(const Finding &finding)
{
    evidence.hasOpenLine = true;
    if (findings.size() < 3 * mostFindings)
        findings << finding;
}

std::vector<LineMark> examine(const QString &file, Output &output, const MarkingRules &rules,
                              AnswerKeys &keys, Examination &found, const Task &task)
{
    ExaminedText text(file, output, rules, keys, found, task);
    accountForBoards(text);
    accountForLines(text);
    return std::move(text.marks);
}

} // namespace nqueens
