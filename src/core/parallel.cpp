#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace murk {
namespace {

struct FailedTurn {
    std::size_t number = 0;
    std::exception_ptr exception;
};

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    static const std::size_t cores = std::thread::hardware_concurrency();  // which reads a file
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&]() -> FailedTurn {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                next = count;
                return {i, std::current_exception()};
            }
        }
        return {count, nullptr};
    };
    std::vector<std::future<FailedTurn>> others;
    for (std::size_t i = 1; i < std::min(count, cores); ++i) {
        others.push_back(std::async(std::launch::async, take_turns));
    }
    FailedTurn first = take_turns();
    for (auto& other : others) {
        if (FailedTurn turn = other.get(); turn.number < first.number) first = std::move(turn);
    }
    if (first.exception) std::rethrow_exception(first.exception);
}

}  // namespace murk
