#include "bake/cache/bake_cache.hpp"

#include "core/disk_trail.hpp"
#include "core/note_file.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

struct KeptResult {
    std::vector<DiskAnswer> answers;
    std::vector<Problem> warnings;
    Bytes value;
};

/// Asks the question again.
bool still_holds(const DiskAnswer& answer) {
    const DiskTrail trail;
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

std::optional<Bytes> find_result(BakeStore& store, std::uint64_t key, Problems& warnings) {
    const Ref<Bytes> bytes = store.find(key);
    if (!bytes) return std::nullopt;
    auto kept = from_bytes<KeptResult>(*bytes);
    if (!std::ranges::all_of(kept.answers, still_holds)) return std::nullopt;
    for (const Problem& warning : kept.warnings) warnings.add(warning);
    return std::move(kept.value);
}

Bytes keep_result(BakeStore& store, std::uint64_t key, Problems& problems,
                  const std::function<Bytes()>& work) {
    const NewProblemsOnly own{problems};
    const DiskTrail trail;
    KeptResult kept{.value = work()};
    kept.answers = trail.answers();
    kept.warnings = problems.all();
    if (!problems.has_errors()) store.keep(key, share(to_bytes(kept)));
    return std::move(kept.value);
}

}  // namespace murk
