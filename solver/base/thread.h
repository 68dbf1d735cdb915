#pragma once

#include <memory>
#include <mutex>
#include <thread>

namespace nqueens {

// A thread that runs `work(stop)`, and does not end before it has been made.
//
// GCC 15's runtime for Windows starts a thread, and only then reads its handle from memory that the
// thread frees as it ends. Joining one that was too quick would abort the program.
template <typename Work>
std::jthread startThread(Work work)
{
    const auto beingMade = std::make_shared<std::mutex>();
    const std::scoped_lock making(*beingMade);
    return std::jthread([beingMade, work = std::move(work)](const std::stop_token &stop) {
        work(stop);
        const std::scoped_lock made(*beingMade);
    });
}

} // namespace nqueens
