#include "scale/scale.hpp"

#include <unistd.h>

#include "core/format.hpp"

namespace murk::bench {
namespace {

Path scratch_folder() {
    return std::filesystem::temp_directory_path() / format_text("murk-bench-{}", getpid());
}

}  // namespace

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
