#pragma once

#include <algorithm>

#include "core/parallel.hpp"

namespace murk {

/// Calls `work(first, last)` for each run of `size` numbers below `count`, on all cores. For work
/// so slight that a call for each number would cost more, and so that a small mesh starts no
/// threads.
template <class Work>
void parallel_blocks(std::size_t count, std::size_t size, const Work& work) {
    parallel_for((count + size - 1) / size, [&](std::size_t block) {
        work(block * size, std::min((block + 1) * size, count));
    });
}

/// As `parallel_for`, in runs of `size`.
template <class Work>
void parallel_each(std::size_t count, std::size_t size, const Work& work) {
    parallel_blocks(count, size, [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) work(i);
    });
}

/// A run of faces or points that takes much longer to look through than a thread takes to start.
inline constexpr std::size_t quick_block = 4096;

/// Does two jobs, side by side if there are enough `items` in them to be worth a thread.
template <class First, class Second>
void both_at_once(std::size_t items, const First& first, const Second& second) {
    parallel_each(2, items > quick_block ? 1 : 2,
                  [&](std::size_t i) { i == 0 ? first() : second(); });
}

}  // namespace murk
