#include <algorithm>
#include <numeric>

#include "frame/draw_list.hpp"
#include "player/session.hpp"
#include "scale/countryside.hpp"
#include "scale/memory.hpp"
#include "scale/scale.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

struct RunTimes {
    std::vector<double> ticks, frames;  // CPU ms
};

/// Describes and sorts every eighth frame. OpenGL is given only what is in view, so it is left out.
RunTimes run_north_to(float z, Session& session) {
    constexpr std::size_t most_ticks = 20'000;
    TickInput running;
    running.hold(Action::Forward);
    running.hold(Action::Run);
    Frame frame;
    DrawList list;
    SoundFrame sound;
    RunTimes stretch;
    while (session.game().status().position.z > z) {
        if (stretch.ticks.size() == most_ticks) throw ContentError{{}, "the runner is stuck"};
        stretch.ticks.push_back(cost_of([&] {
                                    session.tick(running);
                                    session.listen(sound);
                                }).cpu);
        if (stretch.ticks.size() % 8 != 0) continue;
        stretch.frames.push_back(cost_of([&] {
                                     session.draw(1, frame);
                                     list.plan(frame);
                                 }).cpu);
    }
    return stretch;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The way keeps clear of the world's edges, where there would be less to do.
void measure_run(const Countryside& land, int stretches, const Path& folder) {
    constexpr float margin = 200;
    write_game(land, folder);
    const Path program = folder / "game";
    std::ofstream{program, std::ios::binary} << text_of(attach_pack({}, build_pack(folder, false)));

    const double before = settle_memory();
    std::optional<Pack> pack = Pack::attached_to(program);
    if (!pack) throw ContentError{{program.string()}, "it could not be written"};
    const Content content{std::move(*pack)};
    const float start = land.side() / 2 - margin, length = 2 * start / float(stretches);
    Session session{
        content,
        {.level = "land", .position = Vec3{0, ground_height(0, start) + 0.3f, start}, .yaw = 0.0f}};
    session.tick({});
    const Ref<Level> level = content.get<Level>("land");
    for (int i = 0; i < stretches; ++i) {
        const RunTimes stretch = run_north_to(start - length * float(i + 1), session);
        print("| {:.0f} | {} | {} | {} | {:.0f} | {:.3f} | {:.3f} | {:.3f} | {:.3f} | {:.1f} |",
              land.side(), level->chunks.size(), level->lights.size(), level->entities.size(),
              length * float(i + 1), mean_of(stretch.ticks), percentile(stretch.ticks, 99),
              percentile(stretch.ticks, 100), mean_of(stretch.frames), settle_memory() - before);
    }
}

}  // namespace

void measure_runs(const Path& folder) {
    print_heading({"World's side, m", "Chunks", "Lights", "Entities", "Metres run", "Tick, ms",
                   "99th percentile", "Worst", "Frame, ms", "Resident, MiB"});
    measure_run({few_plots, true, true}, 1, folder);
    measure_run({many_plots, true, true}, 4, folder);
}

}  // namespace murk::bench
