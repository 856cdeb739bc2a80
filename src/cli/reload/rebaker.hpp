// Bakes a game again whenever its files have changed and come to rest.
#pragma once

#include <atomic>
#include <chrono>

#include "bake/bake_game.hpp"
#include "bake/cache/memory_store.hpp"
#include "cli/reload/watch.hpp"

namespace murk {

/// The result of one bake.
struct Edition {
    Ref<Content> content;  // null if there are errors, or if it is the same as the last
    std::vector<Problem> errors;
    bool only_finishes = false;  // it is the last again, with its full light
};

class Rebaker {
public:
    /// `request.store`, if any, backs the one in memory.
    explicit Rebaker(BakeRequest request);

    /// Bakes with full lighting. Logs the problems, and throws if any is an error.
    Ref<Content> bake_first(const std::vector<Path>& outputs = {});

    /// Call after each `pause`, from one thread. Logs the problems that are new.
    std::optional<Edition> poll();
    /// A file must be unchanged for this long before it is taken to be whole.
    static constexpr std::chrono::milliseconds pause{50};

    // Any thread may use these.
    std::atomic<bool> busy = false;      // something that has changed is being baked
    std::atomic<bool> stopping = false;  // `poll` returns as soon as it can

private:
    /// True if it read something that was not yet watched, and so may have missed a change.
    bool bake(bool draft, const std::vector<Path>& outputs, BakedGame& baked, Problems& problems);
    Ref<Content> pack_if_new(const PackEntries& entries);
    void log_new(const Problems& problems);

    BakeRequest request_;
    MemoryStore store_;
    Watch watch_;
    std::vector<Problem> logged_;
    std::uint64_t last_hash_ = 0;
    bool stale_ = false;
    bool unfinished_ = false;  // the last edition was a draft
};

}  // namespace murk
