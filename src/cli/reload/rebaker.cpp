#include "cli/reload/rebaker.hpp"

#include "asset/pack.hpp"
#include "cli/load.hpp"
#include "core/disk_trail.hpp"
#include "core/log.hpp"
#include "player/outcome.hpp"

namespace murk {
namespace {

/// Stops a bake whose result is no longer wanted.
struct BakeCancelled {};

std::set<Path> paths_to_watch(const BakedGame& baked, const DiskTrail& trail) {
    std::set<Path> paths{baked.inputs.begin(), baked.inputs.end()};
    for (const DiskAnswer& answer : trail.answers()) {
        paths.emplace(answer.path);
        // A missing companion may turn up in a folder of its own.
        if (!answer.name.empty()) paths.insert((Path{answer.path} / answer.name).parent_path());
    }
    return paths;
}

}  // namespace

Rebaker::Rebaker(BakeRequest request) : request_(std::move(request)), store_(request_.store) {
    request_.store = &store_;
}

Ref<Content> Rebaker::bake_first(const std::vector<Path>& outputs) {
    BakedGame baked;
    Problems problems;
    stale_ = bake(false, outputs, baked, problems);
    busy = false;
    report(problems);
    logged_ = problems.all();
    return pack_if_new(baked.entries);
}

std::optional<Edition> Rebaker::poll() {
    const Watch::Changes changes = watch_.look();
    stale_ |= changes.files || changes.folders;
    if (changes.files) return std::nullopt;
    if (!stale_ && !unfinished_) {
        busy = false;
        return std::nullopt;
    }

    const bool draft = stale_;
    BakedGame baked;
    Problems problems;
    try {
        stale_ = bake(draft, {}, baked, problems);
    } catch (const BakeCancelled&) {
        stale_ = true;
        return std::nullopt;
    } catch (const std::exception& failure) {
        stale_ = false;
        problems.error({request_.path.string()}, failure.what());
    }
    // What was read while a file was being written is of no account.
    const Watch::Changes meanwhile = watch_.look();
    const bool doubtful = meanwhile.files || (stale_ && problems.has_errors());
    stale_ |= meanwhile.files || meanwhile.folders;
    if (doubtful) return std::nullopt;

    log_new(problems);
    Edition edition{.only_finishes = !draft};
    for (const Problem& problem : problems.all()) {
        if (problem.severity == Severity::Error) edition.errors.push_back(problem);
    }
    if (edition.errors.empty()) edition.content = pack_if_new(baked.entries);
    unfinished_ = edition.errors.empty() && baked.is_draft;
    if (edition.errors.empty() && !unfinished_) store_.forget_unused();
    return edition;
}

bool Rebaker::bake(bool draft, const std::vector<Path>& outputs, BakedGame& baked,
                   Problems& problems) {
    BakeRequest request = request_;
    request.draft = draft;
    request.on_bake = [&](const Path& file, double /*done*/) {
        busy = true;
        // Light can wait for any edit, but a slow export is given up only for a newer one of its
        // own.
        if (stopping || (draft ? watch_.has_changed(file) : watch_.has_changed_file()))
            throw BakeCancelled{};
    };
    const DiskTrail trail;
    baked = bake_and_check(request, outputs, problems);
    const std::set<Path> paths = paths_to_watch(baked, trail);
    // A bake that failed did not get as far as everything that could mend it.
    if (!problems.has_errors()) watch_.keep_only(paths);
    return watch_.add(paths);
}

Ref<Content> Rebaker::pack_if_new(const PackEntries& entries) {
    std::uint64_t hash = 0;
    for (const auto& [name, bytes] : entries)
        hash = hash_bytes(bytes, hash_bytes(bytes_of(name), hash));
    if (std::exchange(last_hash_, hash) == hash) return nullptr;
    return std::make_shared<const Content>(Pack{write_quick_pack(entries), request_.path.string()});
}

void Rebaker::log_new(const Problems& problems) {
    for (const Problem& problem : problems.all()) {
        if (std::ranges::count(logged_, problem) == 0) log_problem(problem);
    }
    logged_ = problems.all();
}

}  // namespace murk
