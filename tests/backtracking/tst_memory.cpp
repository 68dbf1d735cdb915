#include "backtracking/playback.h"
#include "core/mishaps.h"

#include <QSignalSpy>
#include <QTest>

using namespace nqueens;

namespace {

// Has no memory for any work that takes a thread.
class StarvedSearch final : public Search
{
public:
    explicit StarvedSearch(const Puzzle &puzzle) : m_real(makeBacktracking(puzzle)) {}

    const Puzzle &puzzle() const override { return m_real->puzzle(); }
    Method method() const override { return m_real->method(); }
    Path pathTo(const Queens &solution) const override { return m_real->pathTo(solution); }
    std::shared_ptr<Index> solutions() const override { return m_real->solutions(); }
    std::optional<Count> solutionsAround(Count, Count) const override { return std::nullopt; }
    Position position(const Step &step) const override { return m_real->position(step); }
    Extent extent() const override { return m_real->extent(); }
    void note(const Step &) override {}
    std::optional<Step> seekNearby(const Goal &, const Step &) override { return std::nullopt; }

    std::unique_ptr<Cursor> cursor(const Step &) override { throw std::bad_alloc(); }
    void build(const Task &, const Goal &) override { throw std::bad_alloc(); }
    Step seek(const Goal &, const Task &, const Step &) override { throw std::bad_alloc(); }
    std::vector<TreeNode> outline(const Step &, const OutlineRules &, const Task &) override
    {
        throw std::bad_alloc();
    }

private:
    std::shared_ptr<Search> m_real;
};

} // namespace

// Also runs under the thread sanitizer.
class MemoryTest final : public QObject
{
    Q_OBJECT

private slots:
    void runningOutOfItPausesAndSaysSo()
    {
        QSignalSpy reports(&Mishaps::all(), &Mishaps::reported);
        Playback playback(
            [](const Puzzle &puzzle) { return std::make_shared<StarvedSearch>(puzzle); });
        QVERIFY(reports.wait());
        for (const auto move : {&Playback::play, &Playback::goToEnd}) {
            (playback.*move)();
            QVERIFY(reports.wait());
            QCOMPARE(playback.state(), Playback::State::Paused);
        }
        QCOMPARE(std::ranges::count(reports, QVariantList{"There is not enough memory."}), 3);
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "tst_memory.moc"
