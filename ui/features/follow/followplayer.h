#pragma once

#include "core/job.h"
#include "features/follow/followpainter.h"
#include "features/follow/followsetting.h"
#include "show/currentview.h"
#include "show/recordedtransport.h"
#include <QSet>

namespace nqueens {

// Plays a program's search from its output, which may still be growing. While its page is shown,
// the view holds the output, so that a note keeps it.
class FollowPlayer final : public RecordedTransport
{
    Q_OBJECT

public:
    // All that a player leaves to the one in the next window.
    struct State
    {
        SharedOutput followed; // Null while there is nothing to follow.
        KeptOutput kept = {};
        std::shared_ptr<ProgramFeed> feed = {}; // of a file or a pipe
        std::function<Printed()> source = {};   // to read it again, on any thread
        Count place = 0;
    };

    explicit FollowPlayer(CurrentView &view);

    void open(const FollowRequest &request);
    void paste(const QString &text);
    void close();
    void setSize(int size);
    State state() const;
    void resume(const State &state);

    const SharedOutput &followed() const { return m_state.followed; }
    const KeptOutput &kept() const { return m_state.kept; }
    // There is a search to show, which stays until the next output has been read.
    bool hasSearch() const;
    bool isBusy() const { return m_isSwitching; }
    bool hasOutput() const { return m_state.feed || m_state.source; }
    bool plays(const KeptOutput &kept) const;
    Frame frame() const;

    Count destination() const override { return m_wanted.value_or(place()); }
    bool isReady() const override { return hasSearch() && !m_isSwitching; }
    Count length() const override { return hasSearch() ? followed()->lastStep() : 0; }
    Limits limits() const override;
    QList<Counter> counters() const override;
    bool has(Move /*move*/) const override { return true; }

    void make(Move move) override;
    void goTo(Count place) override;
    void play() override;
    void goToSolution(Count number);
    std::optional<Count> findingAfter(Count step) const;

signals:
    // It has another output, or more of it.
    void changed();
    void failed(const QString &message);

protected:
    Event eventAt(Count place) const override;
    void arrive() override;

private:
    void followView();
    void switchTo(const KeptOutput &kept, std::shared_ptr<ProgramFeed> feed = {});
    void read(const std::function<Printed()> &source, bool isKept);
    void readFeed();
    void take(const SharedOutput &followed);
    void publish();
    std::optional<Count> targetOf(Move move) const;

    CurrentView &m_view;
    State m_state;
    QSet<std::size_t> m_earlier; // hashes of what the view held while this output grew
    Position m_before;
    Position m_position;
    bool m_isSwitching = false;
    std::optional<Count> m_wanted; // once the output has been read
    bool m_wantsToPlay = false;
    Count m_newsRead = 0;
    QTimer m_poll;
    Job m_reading;
};

} // namespace nqueens
