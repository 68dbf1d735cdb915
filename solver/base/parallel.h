#pragma once

#include "base/cores.h"
#include "base/task.h"
#include "base/thread.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <type_traits>
#include <vector>

namespace nqueens {

// Runs `work(item, task)` on the task's threads for each item that `next()` yields, and hands the
// results to `consume(item, result)` in their order, on the calling thread, until that returns
// false. So the outcome does not depend on the number of threads, and memory stays flat.
template <typename Next, typename Work, typename Consume>
void mapInOrder(Next next, Work work, Consume consume, const Task &task)
{
    using Item = typename std::invoke_result_t<Next>::value_type;
    struct Slot
    {
        Item item;
        std::optional<std::invoke_result_t<Work, const Item &, const Task &>> result;
    };
    const std::size_t mostWaiting = std::min(32 * task.threads, 128);

    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Slot> waiting;
    std::exception_ptr failure;
    bool isExhausted = false;

    // Does the next item, if there is one and room for its result.
    const auto workOnce = [&](std::unique_lock<std::mutex> &lock, const Task &part) {
        if (isExhausted || waiting.size() >= mostWaiting)
            return false;
        std::optional<Item> item = next();
        isExhausted = !item;
        if (item) {
            Slot &slot = waiting.emplace_back(Slot{std::move(*item), std::nullopt});
            lock.unlock();
            auto result = work(slot.item, part);
            lock.lock();
            slot.result = std::move(result);
        }
        changed.notify_all();
        return true;
    };
    const auto help = [&](const std::stop_token &stop) {
        try {
            std::unique_lock lock(mutex);
            const auto hasRoom = [&] { return waiting.size() < mostWaiting; };
            while (changed.wait(lock, stop, hasRoom) && !stop.stop_requested()
                   && workOnce(lock, {stop})) {
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
            changed.notify_all();
        }
    };

    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < task.threads; ++helper)
        helpers.push_back(startThread(help));

    const Task own{task.stop};
    const auto isNextReady = [&] { return !waiting.empty() && waiting.front().result; };
    std::unique_lock lock(mutex);
    while (!isExhausted || !waiting.empty()) {
        task.throwIfCancelled();
        if (failure)
            std::rethrow_exception(failure);
        if (isNextReady()) {
            Slot slot = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            changed.notify_all();
            if (!slot.result || !consume(slot.item, *slot.result))
                return;
            lock.lock();
        } else if (!workOnce(lock, own)) {
            changed.wait(lock, task.stop, [&] { return failure || isNextReady(); });
        }
    }
}

} // namespace nqueens
