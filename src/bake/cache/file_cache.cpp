#include "bake/cache/file_cache.hpp"

#include "bake/cache/mentions.hpp"
#include "core/disk_trail.hpp"

namespace murk {

std::optional<BakedFile> FileCache::recall(std::uint64_t key) {
    if (request_.store == nullptr) return std::nullopt;
    Problems warnings;
    std::optional<Bytes> bytes;
    std::vector<DiskAnswer> answers;
    {
        // What a stale result was made from is no part of the game.
        const DiskTrail trail{DiskTrail::Reach::Private};
        bytes = find_result(*request_.store, key, warnings);
        answers = trail.answers();
    }
    if (!bytes) return std::nullopt;
    auto made = from_bytes<BakedFile>(*bytes);
    if (made.meaning != meaning_of(made.mentions, source_)) return std::nullopt;
    for (const DiskAnswer& answer : answers) DiskTrail::note(answer);
    for (const Problem& warning : warnings.all()) problems_.add(warning);
    return made;
}

BakedFile FileCache::recall_or_make(std::uint64_t key, const Path& file,
                                    const std::function<void(BakedFile&)>& recipe) {
    if (std::optional<BakedFile> known = recall(key)) return std::move(*known);
    if (request_.on_bake) request_.on_bake(file, fraction_done);
    BakedFile made;
    if (request_.store == nullptr) {
        recipe(made);
        return made;
    }
    keep_result(*request_.store, key, problems_, [&] {
        recipe(made);
        made.meaning = meaning_of(made.mentions, source_);
        return to_bytes(made);
    });
    return made;
}

}  // namespace murk
