#include <algorithm>

#include "bake/bake_game.hpp"
#include "collision/workload.hpp"
#include "import/scene_file.hpp"
#include "player/outcome.hpp"
#include "scale/countryside.hpp"
#include "scale/memory.hpp"
#include "scale/scale.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// A level's triangles, and the CPU milliseconds that Jolt takes to make a mesh shape of them.
struct Yardstick {
    std::size_t triangles = 0;
    std::optional<double> jolt;
};

Yardstick yardstick_for(const Path& level, int runs) {
    Problems problems;
    const std::vector<Triangle> triangles = world_triangles(read_scene(level, problems));
    Yardstick yardstick{triangles.size()};
    const auto peer = make_jolt(triangles);
    for (int run = 0; peer && run < runs; ++run) {
        yardstick.jolt =
            std::min(yardstick.jolt.value_or(infinity), cost_of([&] { peer->build(); }).cpu);
    }
    return yardstick;
}

struct Bake {
    Cost cost{infinity, infinity};
    double peak = 0;  // MiB
};

Bake measure_bake(const char* name, const Path& folder, const Yardstick& yardstick, int runs) {
    Bake best;
    for (int run = 0; run < runs; ++run) {
        const double before = settle_memory();
        const Cost cost = cost_of([&] { build_pack(folder, true); });
        if (cost.cpu < best.cost.cpu) best.cost = cost;
        best.peak = std::max(best.peak, resident_mebibytes("VmHWM") - before);
    }
    const auto [wall, cpu] = best.cost;
    const std::optional<double> jolt = yardstick.jolt;
    print("| {} | {} | {:.0f} | {:.0f} | {:.2f} | {:.0f} | {} |", name, yardstick.triangles, wall,
          cpu, cpu / wall, best.peak,
          jolt ? format_text("{:.0f} | {:.2f} | {:.2f}", *jolt, wall / *jolt, cpu / *jolt) : "| |");
    return best;
}

}  // namespace

Bytes build_pack(const Path& folder, bool light) {
    Problems problems;
    const BakedGame baked = bake_game({.path = folder, .light = light}, problems);
    if (problems.has_errors()) report(problems);
    return write_pack(baked.entries);
}

void measure_bakes(const Path& folder) {
    print_heading({"Level", "Triangles", "Clock, ms", "CPU, ms", "Cores", "Peak, MiB",
                   "Jolt's BVH, ms", "Clock / Jolt", "CPU / Jolt"});
    const Yardstick few = yardstick_for(write_game({few_plots}, folder), 3);
    const Bake small = measure_bake("Painted", folder, few, 3);
    write_game({.plots = few_plots, .lamps = true}, folder);
    measure_bake("Lit", folder, {few.triangles}, 1);
    const Yardstick many = yardstick_for(write_game({many_plots}, folder), 1);
    const Bake large = measure_bake("Painted", folder, many, 1);
    write_game({.plots = many_plots, .enemies = true}, folder);
    measure_bake("with paths for enemies", folder, many, 1);
    print(
        "\n{:.1f} times the level takes {:.1f} times the clock time, {:.1f} times the CPU time "
        "and {:.1f} times the memory.",
        static_cast<double>(many.triangles) / static_cast<double>(few.triangles),
        large.cost.wall / small.cost.wall, large.cost.cpu / small.cost.cpu,
        large.peak / small.peak);
}

}  // namespace murk::bench
