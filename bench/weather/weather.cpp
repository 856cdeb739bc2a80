#include "weather/weather.hpp"

#include "game/frame_builder.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {

void bench_weather(const Content& content) {
    struct Case {
        const char* name;
        WeatherSettings weather;
        float vhs = 0;
        double sum = 0, worst = 0;
    };
    std::array<Case, 4> cases{{{"Nothing", {}},
                               {"Rain", {.rain = 1, .wind = 3}},
                               {"Snow", {.snow = 1, .wind = 1}},
                               {"VHS", {}, 1}}};
    constexpr int headings = 12, turns = 7;
    const std::unique_ptr<Renderer> renderer = make_software_renderer();
    FrameBuilder builder;
    Frame frame;
    Game game{content, {.level = "village"}};
    World& world = game.world();
    for (int heading = 0; heading < headings; ++heading) {
        const Placement eye{world.eye.now.position,
                            look_rotation(360.0f * static_cast<float>(heading) / headings)};
        world.eye = {eye, eye};
        double plain = 0;
        for (Case& each : cases) {
            world.settings.weather = each.weather;
            world.settings.look.vhs = each.vhs;
            double least = infinity;
            for (int turn = 0; turn < turns; ++turn) {
                const Cost cost = cost_of([&] {
                    builder.build(game, 1, frame);
                    renderer->capture(frame, Stage::Composite, {});
                });
                least = std::min(least, cost.cpu);
            }
            if (&each == cases.data()) plain = least;
            each.sum += least;
            each.worst = std::max(each.worst, least / plain);
        }
    }
    print_heading({"With", "CPU ms", "Ratio", "Worst ratio"});
    for (const Case& each : cases) {
        print("| {} | {:.2f} | {:.2f} | {:.2f} |", each.name, each.sum / headings,
              each.sum / cases[0].sum, each.worst);
    }
}

}  // namespace murk::bench
