#include "occlusion/occlusion.hpp"

#include <cstring>
#include <map>

#include "player/replay.hpp"
#include "player/session.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// Each pair is without occlusion culling, and with it. Times are CPU milliseconds.
struct CullingCost {
    std::array<double, 2> triangles{}, planning{infinity, infinity}, frame{infinity, infinity};
    bool changed = false;
};

CullingCost measure_culling(Frame& frame, Renderer& renderer, DrawList& list) {
    CullingCost cost;
    std::array<Picture, 2> pictures;
    // The quicker of two turns, taken alternately.
    for (const int way : {0, 1, 0, 1}) {
        frame.occlusion_culling = way == 1;
        const Cost planning = cost_of([&] { list.plan(frame); });
        const Cost drawing =
            cost_of([&] { pictures[way] = renderer.capture(frame, Stage::Scene, {}); });
        cost.triangles[way] = static_cast<double>(list.triangle_count());
        cost.planning[way] = std::min(cost.planning[way], planning.cpu);
        cost.frame[way] = std::min(cost.frame[way], drawing.cpu);
    }
    cost.changed = std::memcmp(pictures[0].pixels.data(), pictures[1].pixels.data(),
                               pictures[0].pixels.size() * sizeof(Rgba8)) != 0;
    return cost;
}

void print_culling(const std::string& name, std::span<const CullingCost> views) {
    const auto mean = [&](std::array<double, 2> CullingCost::*field, int way) {
        double sum = 0;
        for (const CullingCost& view : views) sum += (view.*field)[way];
        return sum / static_cast<double>(views.size());
    };
    print("| {} | {} | {:.0f}, {:.0f} | {:.2f}, {:.2f} | {:.2f}, {:.2f} | {} |", name, views.size(),
          mean(&CullingCost::triangles, 0), mean(&CullingCost::triangles, 1),
          mean(&CullingCost::planning, 0), mean(&CullingCost::planning, 1),
          mean(&CullingCost::frame, 0), mean(&CullingCost::frame, 1),
          std::ranges::count(views, true, &CullingCost::changed));
}

}  // namespace

void bench_occlusion(const Content& content, const Path& recording) {
    constexpr int ticks_between = 120;
    Session session{content, {}};
    const std::unique_ptr<Renderer> renderer = make_software_renderer();
    Frame frame;
    DrawList list;
    std::map<std::string, std::vector<CullingCost>> levels;
    int tick = 0;
    for (const InputRun& stretch : read_recording(recording)) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) {
            session.tick(stretch.input);
            if (++tick % ticks_between != 0) continue;
            session.draw(1, frame);
            if (frame.still.empty()) continue;
            levels[std::string{session.game().status().level}].push_back(
                measure_culling(frame, *renderer, list));
        }
    }
    print_heading({"Level: without culling, with", "Views", "Triangles", "Planning, CPU ms",
                   "Planning and drawing, CPU ms", "Pictures changed"});
    for (auto& [name, views] : levels) {
        print_culling(name, views);
        std::ranges::sort(views, {}, [](const CullingCost& view) { return -view.triangles[0]; });
        print_culling(name + ", busiest tenth", std::span{views}.first((views.size() + 9) / 10));
    }
}

}  // namespace murk::bench
