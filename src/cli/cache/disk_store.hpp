// The bake cache on the disk, which any number of murks may use at once.
#pragma once

#include "bake/cache/bake_cache.hpp"
#include "core/file.hpp"

namespace murk {

/// Never fails: what cannot be written is not kept, and what is damaged is not found.
class DiskStore final : public BakeStore {
public:
    /// Uses the user's cache folder, with entries for this very build of murk.
    DiskStore();
    /// `most_bytes` bounds the folder, in which the least recently used go first.
    DiskStore(Path folder, std::uint64_t baker, std::uintmax_t most_bytes);

    Ref<Bytes> find(std::uint64_t key) override;
    void keep(std::uint64_t key, Ref<Bytes> bytes) override;

private:
    [[nodiscard]] std::uint64_t name_of(std::uint64_t key) const;
    [[nodiscard]] Path file_of(std::uint64_t key) const;
    void make_room(std::uintmax_t size);

    Path folder_;  // empty if there is none
    std::uint64_t baker_;
    std::uintmax_t most_bytes_;
    std::uintmax_t room_ = 0;  // bytes that may be written before the folder is measured again
};

}  // namespace murk
