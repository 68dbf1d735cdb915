#pragma once

#include "answers/answers.h"
#include "features/marking/phrase.h"

#include "board/convention.h"
#include <QHash>

namespace nqueens {

// A program's output, cut into its boards and what is left between them. Nothing is dropped but
// brackets and borders.
class Output
{
public:
    struct Leftover
    {
        std::string_view text; // within one line
        int line = 0;
        int kind = 0;
        std::size_t nextBoard = 0;
        Phrase phrase = {};
    };

    struct Kind
    {
        QString name;
        int lines = 0;
    };

    struct Lines
    {
        int first = 0;
        int last = 0;
    };

    // Lists go by columns if `fill` says so. The text must outlast this. Throws TooManyBoards.
    Output(const QByteArray &utf8, std::optional<int> size, Fill fill, const Task &task);
    Output(const Output &) = delete;
    Output &operator=(const Output &) = delete;

    // The whole line that a part of the text starts in.
    QString lineAround(std::string_view part) const;

    WrittenBoards boards;
    std::vector<Lines> linesOfBoards;
    std::deque<Leftover> leftovers;
    QList<Kind> kinds;

private:
    void addLeftover(std::string_view text, int line);

    std::optional<std::string> m_plain;
    std::string_view m_text;
    QHash<QString, int> m_kindPlaces;
    QHash<QByteArray, Leftover> m_known; // A log has the same few lines again and again.
};

} // namespace nqueens
