#include "torch/torch.hpp"

#include "game/frame_builder.hpp"
#include "game/spawning/spawning.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {

void bench_torch(const Content& content) {
    constexpr int headings = 12, turns = 7;
    const std::unique_ptr<Renderer> renderer = make_software_renderer();
    FrameBuilder builder;
    std::array<Frame, 2> frames;  // without the torch, and with it
    print_heading({"Level", "Without, CPU ms", "With a torch, CPU ms", "Ratio", "Worst ratio"});
    for (const std::string& level : content.names<Level>()) {
        if (content.get<Level>(level)->fixed_cameras) continue;
        Game game{content, {.level = level}};
        World& world = game.world();
        std::array<double, 2> sums{};
        double worst = 0;
        for (int heading = 0; heading < headings; ++heading) {
            const Placement eye{world.eye.now.position,
                                look_rotation(360.0f * static_cast<float>(heading) / headings)};
            world.eye = {eye, eye};
            builder.build(game, 1, frames[0]);
            const Placement hand{eye.to_world({0.2f, -0.2f, 0}), eye.rotation};
            const Entity torch =
                spawn_entity(world, "light", hand.position, {{"cone", 50.0}, {"power", 400.0}});
            world.registry.get<Transform>(torch) = {hand, hand};
            builder.build(game, 1, frames[1]);
            remove_entity(world, torch);

            std::array<double, 2> least{infinity, infinity};
            for (std::size_t i = 0; i < 2 * std::size_t{turns}; ++i) {
                const Cost cost =
                    cost_of([&] { renderer->capture(frames[i % 2], Stage::Composite, {}); });
                least[i % 2] = std::min(least[i % 2], cost.cpu);
            }
            sums = {sums[0] + least[0], sums[1] + least[1]};
            worst = std::max(worst, least[1] / least[0]);
        }
        print("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |", level, sums[0] / headings,
              sums[1] / headings, sums[1] / sums[0], worst);
    }
}

}  // namespace murk::bench
