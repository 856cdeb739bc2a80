#include "bake/cache/file_cache.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/disk_trail.hpp"
#include "core/note_file.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"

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

/// What the store holds for one file.
struct KeptFile {
    BakedFile made;
    std::vector<DiskAnswer> answers;
    std::vector<Problem> warnings;
};

/// Asks the disk again, on a private trail: what a stale result read is no part of the game.
bool still_holds(const DiskAnswer& answer) {
    const DiskTrail trail{DiskTrail::Reach::Private};
    if (answer.kind == DiskAnswer::Kind::File) Problems{}.attempt([&] { note_file(answer.path); });
    if (answer.kind == DiskAnswer::Kind::Folder) folder_contents(answer.path);
    if (answer.kind == DiskAnswer::Kind::Companion) find_companion(answer.path, answer.name);
    return trail.answers() == std::vector{answer};
}

/// While this lives, `problems` holds only what is new, so that none is lost as a repeat.
class NewProblemsOnly {
public:
    explicit NewProblemsOnly(Problems& problems)
        : problems_(problems), earlier_(std::exchange(problems, {})) {}
    ~NewProblemsOnly() {
        std::swap(problems_, earlier_);
        for (const Problem& problem : earlier_.all()) problems_.add(problem);
    }
    NewProblemsOnly(const NewProblemsOnly&) = delete;
    NewProblemsOnly& operator=(const NewProblemsOnly&) = delete;

private:
    Problems& problems_;
    Problems earlier_;
};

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
    const Ref<Bytes> bytes = request_.store != nullptr ? request_.store->find(key) : nullptr;
    if (!bytes) return std::nullopt;
    auto [made, answers, warnings] = from_bytes<KeptFile>(*bytes);
    if (!std::ranges::all_of(answers, still_holds) ||
        made.meaning != meaning_of(made.mentions, source_))
        return std::nullopt;
    for (const DiskAnswer& answer : answers) DiskTrail::note(answer);
    for (const Problem& warning : warnings) problems_.add(warning);
    return std::move(made);
}

BakedFile FileCache::recall_or_make(std::uint64_t key, const Path& file,
                                    const std::function<void(BakedFile&)>& recipe) {
    if (std::optional<BakedFile> known = recall(key)) return std::move(*known);
    if (request_.on_bake) request_.on_bake(file, fraction_done);
    const NewProblemsOnly own{problems_};
    const DiskTrail trail;
    KeptFile kept;
    recipe(kept.made);
    if (request_.store != nullptr && !problems_.has_errors()) {
        kept.made.meaning = meaning_of(kept.made.mentions, source_);
        kept.answers = trail.answers();
        kept.warnings = problems_.all();
        request_.store->keep(key, share(to_bytes(kept)));
    }
    return std::move(kept.made);
}

}  // namespace murk
