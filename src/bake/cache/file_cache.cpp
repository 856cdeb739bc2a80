#include "bake/cache/file_cache.hpp"

#include <set>

#include "core/disk_trail.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Hashes the scripts and models that `words` could mean. A level depends on only those, so adding
/// another costs nothing.
std::uint64_t meaning_of(const std::vector<std::string>& words, const GameSource& source) {
    std::vector<std::string> files;
    for (const AssetFiles* kind : {&source.scripts, &source.models}) {
        for (const auto& [name, file] : *kind) {
            if (std::ranges::binary_search(words, lower_case(trim(name))))
                files.push_back(file.string());
        }
    }
    return bake_key("meaning", files);
}

}  // namespace

void add_mentions(const SourceScene& scene, std::vector<std::string>& words) {
    std::set<std::string> all{words.begin(), words.end()};
    const auto add_from = [&](const auto& holders) {
        for (const auto& holder : holders) {
            for (const auto& property : holder.properties)
                all.insert(lower_case(trim(as_text(property.second))));
        }
    };
    add_from(scene.nodes);
    add_from(scene.meshes);
    add_from(scene.lights);
    words.assign(all.begin(), all.end());
}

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
