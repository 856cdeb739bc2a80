#include "drawing/hitches.hpp"

#include "game/movement/walker.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// CPU milliseconds for a tick and its frame, and for that frame once more.
struct Suspect {
    double first = 0;
    double again = 0;

    [[nodiscard]] double ratio() const { return first / again; }
};

using Suspects = std::vector<Suspect>;

/// Its window is new, so the driver has compiled nothing yet.
class HitchFinder {
public:
    HitchFinder(const Content& content, RendererChoice renderer)
        : content_(content), display_(open_display(renderer)) {}

    /// Any frame might be the first to use a shader. Those in the dark are not counted: the first
    /// eight of the game's opening fade, and the first of the fade into each level.
    Suspects first_sights() {
        constexpr int frames = 40;
        Suspects suspects;
        for (const Scene& scene : hollowmere_scenes()) {
            Visit visit{content_, scene};
            const int unseen = suspects.empty() ? 8 : 1;
            for (int i = 0; i < unseen; ++i) visit.show(*display_);
            for (int i = 0; i < frames; ++i)
                suspects.push_back(time_frame(visit, time_tick(visit, 360.0f / frames)));
        }
        return suspects;
    }

    Suspects camera_cuts() {
        Suspects suspects;
        for (const std::string& level : content_.names<Level>()) {
            if (!content_.get<Level>(level)->fixed_cameras) continue;
            Visit visit{content_, {"", {level}}};
            visit.show(*display_);
            for (const Camera& camera : visit.world().level->cameras) {
                visit.world().scripted_camera = &camera;
                suspects.push_back(time_frame(visit, time_tick(visit)));
            }
        }
        return suspects;
    }

    /// Over the village's roofs at a run, in fog so thick that chunks come and go.
    Suspects chunk_borders() {
        const Vec3 from{-55, 9, 55}, to{55, 9, -55};
        constexpr int ticks = 1500;
        Visit visit{content_, {"", {"village", {}, {}, {{"look.fog_far", "30"}}}}};
        World& world = visit.world();
        const auto loaded = [&] {
            std::uint64_t sum = 0;
            for (const auto& [index, chunk] : world.chunks.loaded()) sum += index + 1;
            return sum;
        };
        Suspects suspects;
        for (int i = -ticks_a_second; i < ticks; ++i) {
            const std::uint64_t before = loaded();
            teleport(world, world.player, glm::mix(from, to, float(std::max(i, 0)) / ticks), -45);
            const double ticking = time_tick(visit);
            if (i == -1) visit.show(*display_);
            if (i >= 0 && loaded() != before) suspects.push_back(time_frame(visit, ticking));
        }
        return suspects;
    }

private:
    static double time_tick(Visit& visit, float degrees = 0) {
        return cost_of([&] { visit.tick(degrees); }).cpu;
    }

    Suspect time_frame(Visit& visit, double ticking) {
        const auto show = [&] { visit.show(*display_); };
        return {ticking + cost_of(show).cpu, cost_of(show).cpu};
    }

    const Content& content_;
    std::unique_ptr<Display> display_;
};

/// A hitch comes back in every run, and the machine's own noise does not.
void keep_least(Suspects& least, const Suspects& run) {
    if (least.empty()) least = run;
    for (std::size_t i = 0; i < least.size(); ++i) {
        least[i] = {std::min(least[i].first, run.at(i).first),
                    std::min(least[i].again, run.at(i).again)};
    }
}

void print_worst(const char* event, const char* renderer, const Suspects& suspects) {
    const Suspect worst = std::ranges::max(suspects, {}, &Suspect::ratio);
    print("| {} | {} | {} | {:.1f} | {:.1f} | {:.2f} |", event, renderer, suspects.size(),
          worst.first, worst.again, worst.ratio());
}

}  // namespace

void bench_hitches(const Content& hollowmere) {
    // As on a player's first run, when no shader has been compiled before.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    constexpr int runs = 3;
    print_heading({"Event", "Renderer", "Frames", "Worst, CPU ms", "Drawn again, CPU ms", "Ratio"});
    for (const auto& [renderer, name] :
         {std::pair{RendererChoice::Software, "Software"}, {RendererChoice::OpenGl, "OpenGL"}}) {
        Suspects sights, cuts, borders;
        for (int i = 0; i < runs; ++i) {
            HitchFinder finder{hollowmere, renderer};
            keep_least(sights, finder.first_sights());
            keep_least(cuts, finder.camera_cuts());
            keep_least(borders, finder.chunk_borders());
        }
        print_worst("First sight", name, sights);
        print_worst("Camera cut", name, cuts);
        print_worst("Chunk border", name, borders);
    }
}

}  // namespace murk::bench
