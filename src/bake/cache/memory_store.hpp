#pragma once

#include "bake/cache/bake_cache.hpp"

namespace murk {

/// Holds what it is given, and what it fetches from the store behind it, if there is one.
class MemoryStore final : public BakeStore {
public:
    explicit MemoryStore(BakeStore* behind = nullptr) : behind_(behind) {}

    Ref<Bytes> find(std::uint64_t key) override;
    void keep(std::uint64_t key, Ref<Bytes> bytes) override;
    /// Lets go of whatever has not been used since this was last called.
    void forget_unused();

private:
    BakeStore* behind_;
    std::map<std::uint64_t, Ref<Bytes>> used_, unused_;
};

}  // namespace murk
