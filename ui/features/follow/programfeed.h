#pragma once

#include "follow/followed.h"
#include <QString>
#include <memory>

namespace nqueens {

// What a program has printed, as it came.
struct Printed
{
    std::string bytes;
    follow::Portion portion = follow::Portion::Whole;
};

// Both throw a Failure that names the file. "-" is standard input.
void checkOutputFile(const QString &path);
// Waits for its end, or for the limit.
Printed readOutput(const QString &path);

// Reads any text that a program may print, in UTF-8 or with a byte order mark.
follow::Followed followPrinted(Printed printed, std::optional<int> size, const Task &task);

// Reads a file or a pipe on a thread of its own. Nothing can wake a thread that waits on a pipe, so
// this one is never joined, and owns all that it uses.
class ProgramFeed
{
public:
    explicit ProgramFeed(const QString &path);
    ~ProgramFeed();
    ProgramFeed(const ProgramFeed &) = delete;
    ProgramFeed &operator=(const ProgramFeed &) = delete;

    // Grows at the end, and with each read from a pipe.
    Count news() const;
    // Throws the Failure that ended the reading, if any did.
    Printed soFar() const;

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
};

} // namespace nqueens
