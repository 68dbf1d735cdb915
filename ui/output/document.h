#pragma once

#include "notation/squares.h"
#include "output/format.h"
#include "output/pages.h"
#include "output/storyboard.h"

namespace nqueens {

struct ExportRequest;

// What one export writes: pictures of some items, or their records. It states its own formats and
// limits. Any thread may use it.
class Document
{
public:
    struct Traits
    {
        Count firstItem = 1;     // the number that its items start at
        bool takesPanes = false; // beside each board
        bool hasNotes = false;   // and with them a theme and a numbering of its own
        bool isOverview = false; // one wide page, and no series of boards
        bool isTree = false;
        bool hasPoster = false;
        QString ownPane = {}; // the name of what it shows in place of a tree
    };

    virtual ~Document() = default;

    virtual Traits traits() const = 0;
    virtual QList<Format> formats(const ExportRequest &request) const = 0;
    // Throws a Failure that says why it cannot be written so. It does no searching.
    virtual void check(const ExportRequest & /*request*/) const {}

    // Without a suffix.
    virtual QString fileName(const ExportRequest &request, bool isRange) const = 0;
    // Such as "92 solutions".
    virtual QString describe(const ExportRequest &request) const = 0;
    // What its user should know before it is written, as a sentence.
    virtual QString remark(const ExportRequest & /*request*/) const { return {}; }
    // The request's count or, for items that are not counted yet, an estimate.
    virtual Count expectedCount(const ExportRequest &request) const;
    // Those of the items, for the names of their files. 0 is none, unless items start at 0.
    virtual std::vector<Count> numbers(const ExportRequest &request, const Task &task) const;
    // Why there is no such item.
    virtual QString pastTheEnd(Count /*first*/, Count /*total*/) const { return {}; }

    // Its items, ready to paint. An overview has none, and lays itself out.
    virtual Storyboard shoot(const ExportRequest & /*request*/, const Task & /*task*/) const
    {
        return {};
    }
    virtual Pages layOut(const ExportRequest &request, const Task &task) const;
    // In a format that is no picture, and in flat memory.
    virtual void writeRecords(const ExportRequest & /*request*/, QIODevice & /*output*/,
                              const Task & /*task*/) const
    {}
    // What goes to the clipboard beside the picture.
    virtual QString text(const ExportRequest & /*request*/, const Task & /*task*/) const
    {
        return {};
    }
};

} // namespace nqueens
