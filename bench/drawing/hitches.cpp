#include "drawing/hitches.hpp"

#include "game/walk/walker.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// CPU milliseconds for a tick and its frame, at one place.
struct FrameTimes {
    std::vector<double> all;
    std::vector<double> suspects;  // those at the event in question

    void add(double cost, bool suspect) {
        all.push_back(cost);
        if (suspect) suspects.push_back(cost);
    }
    [[nodiscard]] double median() const { return percentile(all, 50); }
    [[nodiscard]] double worst() const { return percentile(suspects, 100); }
    [[nodiscard]] double ratio() const { return worst() / median(); }
};

void print_worst(const char* event, const std::vector<FrameTimes>& places) {
    std::size_t count = 0;
    for (const FrameTimes& place : places) count += place.suspects.size();
    const FrameTimes& worst = *std::ranges::max_element(places, {}, &FrameTimes::ratio);
    print("| {:<27} | {:>4} | {:>5.1f} | {:>5.1f} | {:.2f} |", event, count, worst.median(),
          worst.worst(), worst.ratio());
}

class HitchFinder {
public:
    HitchFinder(const Content& content, Renderer& renderer, Window& window)
        : content_(content), renderer_(renderer), window_(window) {}

    /// Any frame might be the first to use a shader. The game's opening fade, and the black frame
    /// on arriving in each level, are not counted.
    std::vector<FrameTimes> first_sights() {
        constexpr int frames = 40;
        std::vector<FrameTimes> places;
        for (const Scene& scene : hollowmere_scenes()) {
            Visit visit{content_, scene};
            const int unseen = places.empty() ? 48 : 1;
            for (int i = 0; i < unseen; ++i) visit.show(renderer_, window_);
            FrameTimes& times = places.emplace_back();
            for (int i = 0; i < frames; ++i) times.add(step(visit, 360.0f / frames), true);
        }
        return places;
    }

    std::vector<FrameTimes> camera_cuts() {
        constexpr int frames_a_camera = 4;
        std::vector<FrameTimes> rooms;
        for (const std::string& level : content_.names<Level>()) {
            if (!content_.get<Level>(level)->fixed_cameras) continue;
            Visit visit{content_, {"", {level}}};
            visit.show(renderer_, window_);
            FrameTimes& times = rooms.emplace_back();
            for (const Camera& camera : visit.world().level->cameras) {
                visit.world().scripted_camera = &camera;
                for (int i = 0; i < frames_a_camera; ++i) times.add(step(visit), i == 0);
            }
        }
        return rooms;
    }

    /// Over the village's roofs at a run, in fog so thick that chunks come and go.
    FrameTimes chunk_borders() {
        const Vec3 from{-55, 9, 55}, to{55, 9, -55};
        constexpr int ticks = 1500, ticks_a_sample = 30;
        Visit visit{content_, {"", {"village", {}, {}, {{"look.fog_far", "30"}}}}};
        World& world = visit.world();
        const auto loaded = [&] {
            std::uint64_t sum = 0;
            for (const auto& [index, chunk] : world.chunks.loaded()) sum += index + 1;
            return sum;
        };
        FrameTimes times;
        for (int i = -ticks_a_second; i < ticks; ++i) {
            const std::uint64_t before = loaded();
            teleport(world, world.player, glm::mix(from, to, float(std::max(i, 0)) / ticks), -45);
            const double ticking = cost_of([&] { visit.tick(); }).cpu;
            const bool crossed = loaded() != before;
            if (i < 0 || (!crossed && i % ticks_a_sample != 0)) continue;
            times.add(ticking + cost_of([&] { visit.show(renderer_, window_); }).cpu, crossed);
        }
        return times;
    }

private:
    double step(Visit& visit, float degrees = 0) {
        const auto tick_and_show = [&] {
            visit.tick(degrees);
            visit.show(renderer_, window_);
        };
        return cost_of(tick_and_show).cpu;
    }

    const Content& content_;
    Renderer& renderer_;
    Window& window_;
};

}  // namespace

void bench_hitches(const Content& hollowmere, Renderer& renderer, Window& window) {
    HitchFinder finder{hollowmere, renderer, window};
    print_heading({"Event", "Frames", "Median, CPU ms", "Worst, CPU ms", "Ratio"});
    print_worst("First use of each shader", finder.first_sights());
    print_worst("Camera cut", finder.camera_cuts());
    print_worst("Chunk border", {finder.chunk_borders()});
}

}  // namespace murk::bench
