#include "launch/launch.hpp"

#include <thread>

#include "platform/process.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// Holds the shader cache, and keeps the user's own options and saves out of it.
const Path launch_home = Path{MURK_BARE}.parent_path() / "home";

/// A program with stopwatch.c in it.
class Watched {
public:
    explicit Watched(const std::vector<std::string>& command)
        : process_("/usr/bin/env", with_environment(command), Process::Pipe::Output) {}

    /// For its first frame, then its second, and then for it to settle.
    void wait() {
        constexpr std::string_view mark = "stopwatch ";
        std::string said;
        while (const std::optional<std::string> line = process_.read_line()) {
            if (line->starts_with(mark)) {
                id_ = std::stoi(line->substr(mark.size()));
                return;
            }
            said += "\n" + *line;
        }
        throw std::runtime_error{"a program stopped while it was being measured" + said};
    }

    [[nodiscard]] double cpu_milliseconds() const {
        clockid_t clock = 0;
        timespec used{};
        clock_getcpuclockid(id_, &clock);
        clock_gettime(clock, &used);
        return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
    }

    [[nodiscard]] double peak_mebibytes() const {
        std::ifstream status{format_text("/proc/{}/status", id_)};
        std::string word;
        while (status >> word && word != "VmHWM:") {
        }
        double kibibytes = 0;
        status >> kibibytes;
        return kibibytes / 1024;
    }

private:
    static std::vector<std::string> with_environment(const std::vector<std::string>& command) {
        std::vector<std::string> words{"LD_PRELOAD=" MURK_STOPWATCH, "SDL_AUDIODRIVER=dummy"};
        for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            words.push_back(format_text("{}={}", name, launch_home.string()));
        words.insert(words.end(), command.begin(), command.end());
        return words;
    }

    Process process_;
    int id_ = 0;
};

struct Launches {
    std::vector<double> walls, cpus;  // to the first frame
    std::vector<double> scenes;       // to the second: the first with a scene behind the title
    double peak = 0;

    void add(const char* program, bool settles) {
        std::optional<Watched> watched;
        walls.push_back(
            cost_of([&] { watched.emplace(std::vector<std::string>{program}).wait(); }).wall);
        cpus.push_back(watched->cpu_milliseconds());
        scenes.push_back(walls.back() + cost_of([&] { watched->wait(); }).wall);
        if (!settles) return;
        watched->wait();
        peak = watched->peak_mebibytes();
    }
};

enum class ShaderCache { Empty, Full };

void compare_launches(const char* when, int runs, ShaderCache cache) {
    Launches game, bare;
    for (int i = 1; i <= runs; ++i) {
        if (cache == ShaderCache::Empty) std::filesystem::remove_all(launch_home);
        bare.add(MURK_BARE, i == runs);
        game.add(MURK_HOLLOWMERE, i == runs);
    }
    const auto print_times = [&](const char* what, const auto& of_game, const auto& of_bare) {
        const double ours = percentile(of_game, 50), theirs = percentile(of_bare, 50);
        print("| {:<39} | {:>4.0f} | {:>4.0f} | {:.2f} times |", format_text("{}: {}", when, what),
              ours, theirs, ours / theirs);
    };
    print_times("first frame, ms", game.walls, bare.walls);
    print_times("first frame, CPU ms", game.cpus, bare.cpus);
    print_times("whole scene, ms", game.scenes, bare.walls);
    print("| {:<39} | {:>4.0f} | {:>4.0f} | {:.0f} more |",
          format_text("{}: peak memory, MiB", when), game.peak, bare.peak, game.peak - bare.peak);
}

/// Per cent of one core.
double busyness(const std::string& wish) {
    using namespace std::chrono_literals;
    Watched game{{"MURK_STOPWATCH=" + wish, MURK_HOLLOWMERE, "--level", "dungeon"}};
    for (int stage = 0; stage < 3; ++stage) game.wait();
    std::this_thread::sleep_for(300ms);
    const double before = game.cpu_milliseconds();
    const double waited = cost_of([] { std::this_thread::sleep_for(1s); }).wall;
    return 100 * (game.cpu_milliseconds() - before) / waited;
}

}  // namespace

void bench_launch() {
    print_heading({"Launch", "Hollowmere", "Bare program", "Against it"});
    compare_launches("First run", 3, ShaderCache::Empty);
    compare_launches("Later runs", 7, ShaderCache::Full);

    print_heading({"Per cent of a core", "Playing", "Paused", "Hidden"});
    print("| In the mine | {:.0f} | {:.1f} | {:.1f} |", busyness("play"), busyness("pause"),
          busyness("hide"));
}

}  // namespace murk::bench
