#include "drawing/plates.hpp"

#include "drawing/visit.hpp"
#include "game/movement/walker.hpp"
#include "game/spawning/conditions.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

bool loops(const Camera& camera) {
    return !camera.variants.all.empty() && camera.variants.all.back()->loop.pictures > 0;
}

/// The middle of a plate, with nothing that moves.
Ref<Plate> still_from(const Plate& plate) {
    Plate still{320, 240};
    const IVec2 corner = (IVec2{plate.width, plate.height} - IVec2{320, 240}) / 2;
    for (int i = 0; i < 320 * 240; ++i) {
        const int at = (corner.y + i / 320) * plate.width + corner.x + i % 320;
        still.pixels.push_back(plate.pixels.at(at));
        still.depth.push_back(plate.depth.at(at));
    }
    return share(std::move(still));
}

void print_camera(const Content& content, const std::string& level, std::size_t number,
                  Display& display, const char* renderer) {
    Visit visit{content, {"", {level}}};
    World& world = visit.world();
    const Camera& camera = world.level->cameras[number];
    Properties& flags = visit.game().flags;
    for (const std::string& flag : camera.variants.names) flags[flag] = true;
    apply_conditions(world, flags);
    world.scripted_camera = &camera;
    const Zone& zone = *std::ranges::find(world.level->zones, number, &Zone::camera);
    Vec3 middle = zone.placement.to_world(zone.box.centre());
    middle.y = world.player_walker().mover.position.y;

    // The player walks a circle, so that a panning camera turns in every frame.
    constexpr int frames = 120, runs = 5;
    const std::array<Ref<Plate>, 2> plates{still_from(*camera.plate), nullptr};
    std::array<std::vector<double>, 2> times;
    times.fill(std::vector<double>(frames, infinity));
    for (int run = 0; run < 2 * runs; ++run) {
        world.settings.look.animate_textures = run % 2 == 1;
        for (int i = 0; i < frames; ++i) {
            const float yaw = 360.0f * static_cast<float>(i) / frames;
            teleport(world, world.player, middle + look_rotation(yaw) * Vec3{1, 0, 0}, yaw);
            const Cost cost = cost_of([&] {
                visit.tick();
                visit.show(display, plates[run % 2]);
            });
            times[run % 2][i] = std::min(times[run % 2][i], cost.cpu);
        }
    }
    std::array<double, 2> least{};
    for (int i = 0; i < 2 * frames; ++i) least[i % 2] += times[i % 2][i / 2] / frames;
    print("| {} | {} | {} | {:.2f} | {:.2f} | {:.2f} |", camera.name,
          camera.plate->pan ? "Pans" : "Loops", renderer, least[0], least[1], least[1] / least[0]);
}

}  // namespace

void bench_plates(const Content& hollowmere) {
    print_heading({"Camera", "Plate", "Renderer", "Still, CPU ms", "Moving, CPU ms", "Ratio"});
    for (const auto& [renderer, name] :
         {std::pair{RendererChoice::Software, "Software"}, {RendererChoice::OpenGl, "OpenGL"}}) {
        const std::unique_ptr<Display> display = open_display(renderer);
        for (const std::string& level : hollowmere.names<Level>()) {
            const std::vector<Camera>& cameras = hollowmere.get<Level>(level)->cameras;
            for (std::size_t i = 0; i < cameras.size(); ++i) {
                if (cameras[i].plate && (cameras[i].plate->pan || loops(cameras[i])))
                    print_camera(hollowmere, level, i, *display, name);
            }
        }
    }
}

}  // namespace murk::bench
