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

struct Bake {
    std::size_t triangles = 0;
    Cost cost;
    double peak = 0;  // MiB
};

Bake measure_bake(const char* name, const Countryside& land, const Path& folder, int runs) {
    Problems problems;
    std::vector<Triangle> triangles =
        world_triangles(read_scene(write_game(land, folder), problems));
    Bake best{triangles.size(), {infinity, infinity}};
    double jolt = infinity;
    if (const auto peer = land.lamps ? nullptr : make_jolt(triangles)) {
        for (int run = 0; run < runs; ++run)
            jolt = std::min(jolt, cost_of([&] { peer->build(); }).cpu);
    }
    triangles = {};
    for (int run = 0; run < runs; ++run) {
        const double before = settle_memory();
        const Cost cost = cost_of([&] { build_pack(folder, true); });
        if (cost.cpu < best.cost.cpu) best.cost = cost;
        best.peak = std::max(best.peak, resident_mebibytes("VmHWM") - before);
    }
    const auto [wall, cpu] = best.cost;
    print("| {} | {} | {:.0f} | {:.0f} | {:.2f} | {:.0f} | {} |", name, best.triangles, wall, cpu,
          cpu / wall, best.peak,
          jolt < infinity ? format_text("{:.0f} | {:.2f} | {:.2f}", jolt, wall / jolt, cpu / jolt)
                          : " | |");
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
    print(
        "\n| Level | Triangles | Clock, ms | CPU, ms | Cores | Peak, MiB | Jolt's BVH, ms | "
        "Clock / Jolt | CPU / Jolt |\n|---|---|---|---|---|---|---|---|---|");
    const Bake small = measure_bake("Painted", {few_plots}, folder, 3);
    const Bake large = measure_bake("Painted", {many_plots}, folder, 1);
    measure_bake("with paths for enemies", {.plots = many_plots, .enemies = true}, folder, 1);
    measure_bake("Lit", {.plots = few_plots, .lamps = true}, folder, 1);
    print(
        "\n{:.1f} times the level takes {:.1f} times the clock time, {:.1f} times the CPU time and "
        "{:.1f} times the memory.",
        static_cast<double>(large.triangles) / static_cast<double>(small.triangles),
        large.cost.wall / small.cost.wall, large.cost.cpu / small.cost.cpu,
        large.peak / small.peak);
}

}  // namespace murk::bench
