#pragma once

#include "features/marking/examiner.h"

namespace nqueens {

// What the accounts of a text's boards and of its other lines share.
class ExaminedText
{
public:
    // Also gives each line the size that it speaks of: the last that was named or shown.
    ExaminedText(const QString &name, Output &text, const MarkingRules &markingRules,
                 AnswerKeys &answerKeys, Examination &examination, const Task &work);

    bool isFull(const WrittenBoard &board) const;
    // It is how programs print an empty list of solutions.
    bool isEmptyList() const { return output.boards.size() == 1 && output.boards[0].size == 0; }
    // The number of solutions that a line states.
    std::optional<Count> claimOf(const Output::Leftover &leftover) const;
    bool isBeforeAnswer(std::string_view part) const
    {
        return m_lastAnswer != nullptr && part.data() < m_lastAnswer;
    }
    bool isAccepted(const QString &kind) const { return rules.kinds.value(kind, false); }
    void mark(Output::Lines lines, LineMark mark);

    const QString &file;
    Output &output;
    const MarkingRules &rules;
    AnswerKeys &keys;
    Examination &found;
    const Task &task;
    const int size;
    Count boards = 0;           // of that size
    std::vector<Count> numbers; // what each board would be numbered
    std::vector<LineMark> marks;

private:
    const char *m_lastAnswer = nullptr;
};

void accountForBoards(ExaminedText &text);
// After the boards.
void accountForLines(ExaminedText &text);

} // namespace nqueens
