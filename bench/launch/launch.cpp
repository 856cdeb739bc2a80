#include "launch/launch.hpp"

#include <thread>

#include "watched.hpp"

namespace murk::bench {
namespace {

constexpr const char* with_stopwatch = "LD_PRELOAD=" MURK_STOPWATCH;

std::vector<std::string> hollowmere_with(const std::string& renderer) {
    return {with_stopwatch, MURK_HOLLOWMERE, "--set", "window.renderer=" + renderer};
}

struct Launches {
    std::vector<double> walls, cpus;  // to the first frame
    std::vector<double> scenes;       // to the second: the first with a scene behind the title
    double peak = 0;

    void add(const std::vector<std::string>& command, bool settles) {
        std::optional<Watched> watched;
        walls.push_back(cost_of([&] { watched.emplace(command).wait(); }).wall);
        cpus.push_back(watched->cpu_milliseconds());
        scenes.push_back(walls.back() + cost_of([&] { watched->wait(); }).wall);
        if (!settles) return;
        watched->wait();
        peak = watched->peak_mebibytes();
    }
};

enum class ShaderCache { Empty, Full };

void compare_launches(const char* when, int runs, ShaderCache cache) {
    Launches software, opengl, bare;
    const auto launch = [&](Launches& launches, const std::vector<std::string>& command,
                            bool last) {
        if (cache == ShaderCache::Empty) std::filesystem::remove_all(bench_home);
        launches.add(command, last);
    };
    for (int i = 1; i <= runs; ++i) {
        launch(bare, {with_stopwatch, MURK_BARE}, i == runs);
        launch(software, hollowmere_with("software"), i == runs);
        launch(opengl, hollowmere_with("opengl"), i == runs);
    }
    const auto print_row = [&](const char* what, double in_software, double in_opengl,
                               double of_bare) {
        print("| {}: {} | {:.0f} | {:.0f} | {:.0f} | {:.2f} |", when, what, in_software, in_opengl,
              of_bare, in_software / of_bare);
    };
    const auto median = [](const std::vector<double>& values) { return percentile(values, 50); };
    print_row("first frame, ms", median(software.walls), median(opengl.walls), median(bare.walls));
    print_row("first frame, CPU ms", median(software.cpus), median(opengl.cpus), median(bare.cpus));
    print_row("whole scene, ms", median(software.scenes), median(opengl.scenes),
              median(bare.walls));
    print_row("peak memory, MiB", software.peak, opengl.peak, bare.peak);
}

/// Per cent of one core.
double busyness(const std::string& renderer, const std::string& wish) {
    using namespace std::chrono_literals;
    std::vector<std::string> command = hollowmere_with(renderer);
    command.insert(command.begin(), "MURK_STOPWATCH=" + wish);
    command.insert(command.end(), {"--level", "dungeon"});
    Watched game{command};
    for (int stage = 0; stage < 3; ++stage) game.wait();
    std::this_thread::sleep_for(300ms);
    const double before = game.cpu_milliseconds();
    const double waited = cost_of([] { std::this_thread::sleep_for(1s); }).wall;
    return 100 * (game.cpu_milliseconds() - before) / waited;
}

}  // namespace

void bench_launch() {
    print_heading({"Launch", "Software", "OpenGL", "Bare program", "Software / bare"});
    compare_launches("First run", 3, ShaderCache::Empty);
    compare_launches("Later runs", 7, ShaderCache::Full);

    print_heading({"Per cent of a core", "Playing", "Paused", "Hidden"});
    for (const char* renderer : {"software", "opengl"}) {
        print("| In the mine, `{}` | {:.0f} | {:.1f} | {:.1f} |", renderer,
              busyness(renderer, "play"), busyness(renderer, "pause"), busyness(renderer, "hide"));
    }
}

}  // namespace murk::bench
