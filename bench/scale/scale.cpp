#include "scale/scale.hpp"

#include <unistd.h>

#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk::bench {
namespace {

Path scratch_folder() {
    return std::filesystem::temp_directory_path() / format_text("murk-bench-{}", getpid());
}

}  // namespace

Pack pack_on_disk(const Path& folder) {
    const Path program = folder / "game";
    std::ofstream{program, std::ios::binary} << text_of(attach_pack({}, build_pack(folder, false)));
    std::optional<Pack> pack = Pack::attached_to(program);
    if (!pack) throw ContentError{{program.string()}, "it could not be written"};
    return std::move(*pack);
}

void bench_scale() {
    measure_bakes(scratch_folder());
    measure_runs(scratch_folder());
    std::filesystem::remove_all(scratch_folder());
}

void bench_visits() {
    measure_visits(scratch_folder());
    std::filesystem::remove_all(scratch_folder());
}

}  // namespace murk::bench
