#include "scale/scale.hpp"

#include <unistd.h>

#include "core/format.hpp"

namespace murk::bench {

void bench_scale() {
    const Path folder =
        std::filesystem::temp_directory_path() / format_text("murk-bench-{}", getpid());
    measure_bakes(folder);
    measure_runs(folder);
    std::filesystem::remove_all(folder);
}

}  // namespace murk::bench
