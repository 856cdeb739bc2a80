#include "torch/torch.hpp"

#include "game/frame_builder.hpp"
#include "game/spawning/spawning.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

enum Extras : std::uint8_t { NoExtras, TorchAlone, AllExtras };

/// Describes and draws one place, in a window no larger than its picture.
class TorchTimer {
public:
    TorchTimer(const Content& content, const std::string& level)
        : game_(content, {.level = level}) {}

    /// The least time for each tick between one refresh of a monitor and the next.
    std::array<double, monitor_ticks> time(float yaw, Extras extras) {
        constexpr int turns = 5;
        World& world = game_.world();
        const Placement eye{world.eye.now.position, look_rotation(yaw)};
        world.eye = {eye, eye};
        const Placement hand{eye.to_world({0.2f, -0.2f, 0}), eye.rotation};
        const Entity torch =
            spawn_entity(world, "light", hand.position,
                         {{"cone", 50.0}, {"power", 400.0}, {"on", extras != NoExtras}});
        world.registry.get<Transform>(torch) = {hand, hand};
        world.settings.weather = {.rain = extras == AllExtras ? 0.6f : 0, .wind = 2};

        std::array<double, monitor_ticks> least{};
        least.fill(infinity);
        for (int i = 0; i < turns * monitor_ticks; ++i) {
            ++world.ticks;
            const Cost cost = cost_of([&] {
                builder_.build(game_, 1, frame_);
                if (extras == AllExtras) add_monitor(eye);
                renderer_->draw(frame_, {.width = size.x, .height = size.y});
            });
            least[i % monitor_ticks] = std::min(least[i % monitor_ticks], cost.cpu);
        }
        remove_entity(world, torch);
        return least;
    }

private:
    static constexpr IVec2 size{320, 240};

    /// Hollowmere has no screen, so one is hung in a corner of the view. Its camera is at the eye,
    /// and so has as much to draw, with the torch and the rain too.
    void add_monitor(const Placement& eye) {
        Frame& inner = frame_.add_view();
        builder_.build(game_, 1, inner);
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
    FrameBuilder builder_;
    Frame frame_;
    Material screen_{.screen = "eye"};
    std::vector<std::uint8_t> pixels_ = std::vector<std::uint8_t>(sizeof(Rgba8) * size.x * size.y);
    std::unique_ptr<Renderer> renderer_ = make_software_renderer([this] {
        return PixelBuffer{pixels_.data(), size, sizeof(Rgba8) * size.x};
    });
};

}  // namespace

void bench_torch(const Content& content) {
    constexpr int headings = 12;
    print_heading({"Level", "Without, CPU ms", "Torch", "In the worst view",
                   "Torch, rain and monitor", "In the worst view", "In the worst frame"});
    for (const std::string& level : content.names<Level>()) {
        if (content.get<Level>(level)->fixed_cameras) continue;
        TorchTimer timer{content, level};
        std::array<double, 3> sums{}, worst{};
        double worst_frame = 0;
        for (int heading = 0; heading < headings; ++heading) {
            std::array<double, 3> means{};
            for (const Extras extras : {NoExtras, TorchAlone, AllExtras}) {
                const std::array times =
                    timer.time(360.0f * static_cast<float>(heading) / headings, extras);
                for (const double time : times) means[extras] += time / monitor_ticks;
                sums[extras] += means[extras];
                worst[extras] = std::max(worst[extras], means[extras] / means[NoExtras]);
                worst_frame = std::max(worst_frame, std::ranges::max(times) / means[NoExtras]);
            }
        }
        print("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |", level,
              sums[NoExtras] / headings, sums[TorchAlone] / sums[NoExtras], worst[TorchAlone],
              sums[AllExtras] / sums[NoExtras], worst[AllExtras], worst_frame);
    }
}

}  // namespace murk::bench
