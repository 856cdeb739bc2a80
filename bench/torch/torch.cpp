#include "torch/torch.hpp"

#include "game/camera/screens.hpp"
#include "game/frame_builder.hpp"
#include "game/spawning/spawning.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

struct Extras {
    bool torch = false, rain = false, monitor = false;
};

/// The first is what the rest are compared with.
constexpr std::array<Extras, 5> extra_sets{
    {{}, {.torch = true}, {.rain = true}, {.monitor = true}, {true, true, true}}};

/// CPU milliseconds for each tick between one refresh of a monitor and the next.
using Times = std::array<double, monitor_ticks>;

/// Describes one place, and draws it into a window's pixels.
class TorchTimer {
public:
    TorchTimer(const Content& content, const Start& start, IVec2 window)
        : game_(content, start), size_(window) {}

    /// Lowers each of `least` to the time that its tick takes now.
    void time(float yaw, Extras extras, Times& least) {
        World& world = game_.world();
        const Placement eye{world.eye.now.position, look_rotation(yaw)};
        world.eye = {eye, eye};
        const Placement hand{eye.to_world({0.2f, -0.2f, 0}), eye.rotation};
        const Entity torch = spawn_entity(world, "light", hand.position,
                                          {{"cone", 50.0}, {"power", 400.0}, {"on", extras.torch}});
        world.registry.get<Transform>(torch) = {hand, hand};
        world.settings.weather = {.rain = extras.rain ? 0.8f : 0, .wind = 2};
        const std::vector<const Material*> own_screens = live_materials(world);
        for (const Material* screen : own_screens)
            world.screens[screen->name] = extras.monitor ? screen->screen : "";

        for (int i = 0; i < 2 * monitor_ticks; ++i) {
            ++world.ticks;
            const Cost cost = cost_of([&] {
                frame_.held = renderer_->held_monitors();
                builder_.build(game_, 1, frame_);
                if (extras.monitor && own_screens.empty()) add_monitor(eye);
                renderer_->draw(frame_, {.width = size_.x, .height = size_.y});
            });
            double& kept = least[world.ticks % monitor_ticks];
            kept = std::min(kept, cost.cpu);
        }
        if (extras.monitor && frame_.views().empty()) refuse("no monitor is in view at {}", yaw);
        remove_entity(world, torch);
    }

private:
    /// Hollowmere has no screen, so one is hung in a corner of the view. Its camera is at the eye,
    /// and so has as much to draw, with the torch and the rain too.
    void add_monitor(const Placement& eye) {
        Frame& inner = frame_.add_view();
        inner.view = frame_.view;
        if (!frame_.is_held(0)) builder_.build(game_, 1, inner);
        inner.foremost.clear();
        inner.screens.push_back(&screen_);
        inner.look.width = 128;
        inner.look.height = 96;
        const auto corner = [&](float u, float v) {
            return Vertex{eye.to_world({0.1f + 0.2f * u, 0.2f - 0.15f * v, -0.5f}), {u, v}};
        };
        frame_.moving.add(screen_,
                          std::array{corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)},
                          std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
    }

    Game game_;
    IVec2 size_;
    FrameBuilder builder_;
    Frame frame_;
    Material screen_{.screen = "eye"};
    std::vector<std::uint8_t> pixels_ =
        std::vector<std::uint8_t>(sizeof(Rgba8) * size_.x * size_.y);
    std::unique_ptr<Renderer> renderer_ = make_software_renderer([this] {
        return PixelBuffer{pixels_.data(), size_, sizeof(Rgba8) * size_.x};
    });
};

/// Prints a row for 12 headings, which begin at `first_yaw` and are `step` degrees apart.
void print_place(const Content& content, const Start& start, float first_yaw, float step) {
    constexpr int headings = 12, turns = 6;
    const WindowSettings window;
    TorchTimer timer{content, start, {window.width, window.height}};
    std::array<double, extra_sets.size()> sums{};
    double worst_view = 0, worst_frame = 0;
    for (int heading = 0; heading < headings; ++heading) {
        std::array<Times, extra_sets.size()> least{};
        for (Times& times : least) times.fill(infinity);
        // The cases take turns, so that a slow spell of the machine falls on all alike.
        for (std::size_t i = 0; i < turns * extra_sets.size(); ++i) {
            timer.time(first_yaw + step * static_cast<float>(heading),
                       extra_sets[i % extra_sets.size()], least[i % extra_sets.size()]);
        }
        std::array<double, extra_sets.size()> means{};
        for (std::size_t i = 0; i < extra_sets.size(); ++i) {
            const Times& times = least[i];
            for (const double time : times) means[i] += time / monitor_ticks;
            sums[i] += means[i];
            worst_frame = std::max(worst_frame, std::ranges::max(times));
        }
        worst_view = std::max(worst_view, means.back() / means[0]);
    }
    std::string row = format_text("| {} | {:.2f} |", start.level, sums[0] / headings);
    for (const double sum : std::span{sums}.subspan(1))
        row += format_text(" {:.2f} |", sum / sums[0]);
    print("{} {:.2f} | {:.2f} |", row, worst_view, worst_frame);
}

}  // namespace

void bench_torch(const Content& hollowmere, const Content& horror) {
    print_heading({"Place", "Without, CPU ms", "Torch", "Rain", "Monitor", "All three",
                   "In the worst view", "Slowest frame, CPU ms"});
    // From behind the counter, with the monitor in view.
    print_place(horror, {.level = "station", .position = Vec3{5.2f, 0, -6.7f}}, 160, 4);
    for (const std::string& level : hollowmere.names<Level>()) {
        if (!hollowmere.get<Level>(level)->fixed_cameras)
            print_place(hollowmere, {.level = level}, 0, 30);
    }
}

}  // namespace murk::bench
