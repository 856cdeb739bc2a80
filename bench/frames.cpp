#include "frames.hpp"

#include <deque>

#include "game/walk/walker.hpp"
#include "game/world/kinds.hpp"
#include "platform/window.hpp"
#include "player/replay.hpp"
#include "player/session.hpp"
#include "render/renderer.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

struct Scene {
    const char* name;
    const char* level;
    std::optional<Vec3> feet;
    float turn = 3;  // degrees a frame
    int actors = 0;
    std::vector<Assignment> overrides;
};

struct SceneCost {
    Cost frame;  // means
    Cost tick;
    double slow_frame = 0;  // the 95th percentile by the clock
    std::size_t triangles = 0;
};

/// Rows of five, walking on the spot, all inside the view.
void add_crowd(World& world, int count, std::deque<PlacedEntity>& crowd) {
    const Walker& player = world.registry.get<Walker>(world.player);
    const Placement viewpoint{player.mover.position, look_rotation(player.yaw)};
    for (int i = 0; i < count; ++i) {
        const int row = i / 5, column = i % 5;
        const Vec3 offset{(column - 2) * 0.8 + row % 2 * 0.3, 0.3, -5 - row * 1.2};
        crowd.push_back(
            {.kind = "npc",
             .name = format_text("extra {}", i),
             .placement = {viewpoint.to_world(offset), viewpoint.rotation},
             .parameters = {{"model", i % 2 == 0 ? "elf" : "trader"}, {"clip", "walk"}}});
        spawn_placed(world, crowd.back());
    }
}

Cost draw_once(Session& session, Frame& frame, Window& window, Renderer& renderer) {
    return cost_of([&] {
        session.draw(1, frame);
        renderer.draw(frame, session.game().settings().window);
        window.present();
    });
}

SceneCost measure(const Content& content, const Scene& scene, Window& window, Renderer& renderer) {
    constexpr int frames = 120;  // a full turn; the first time round warms the shaders
    std::deque<PlacedEntity> crowd;
    Session session{content,
                    {.level = scene.level, .position = scene.feet, .overrides = scene.overrides}};
    add_crowd(session.game().world(), scene.actors, crowd);

    Frame frame;
    SceneCost total;
    std::vector<double> walls;
    for (int i = 0; i < 2 * frames; ++i) {
        const Cost tick = cost_of([&] { session.tick({.look = {scene.turn, 0}}); });
        const Cost drawing = draw_once(session, frame, window, renderer);
        if (i < frames) continue;
        total.frame = {total.frame.wall + drawing.wall / frames,
                       total.frame.cpu + drawing.cpu / frames};
        total.tick.cpu += tick.cpu / frames;
        total.triangles += renderer.last_counts().triangles / frames;
        walls.push_back(tick.wall + drawing.wall);
    }
    std::ranges::sort(walls);
    total.slow_frame = walls[frames * 95 / 100];
    return total;
}

/// Follows the recorded walk through the manor, drawing the frames on each side of every cut.
void measure_cuts(const Content& content, Window& window, Renderer& renderer) {
    Session session{content, {}};
    Frame frame;
    std::string level, camera;
    std::vector<double> ratios;
    for (const Stretch& stretch : read_recording("games/hollowmere/replays/manor.replay")) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) {
            session.tick(stretch.input);
            const Status status = session.game().status();
            if (status.camera == camera && status.level == level) continue;
            const double first = draw_once(session, frame, window, renderer).cpu;
            const double second = draw_once(session, frame, window, renderer).cpu;
            if (status.level == level) ratios.push_back(first / second);
            level = status.level;
            camera = status.camera;
        }
    }
    std::ranges::sort(ratios);
    print(
        "The first frame after each of {} camera cuts, against the next: median {:.2f}, worst "
        "{:.2f}",
        ratios.size(), ratios[ratios.size() / 2], ratios.back());
}

}  // namespace

void bench_frames(const Content& hollowmere) {
    Window window = Window::open("Murk benchmark", {960, 720}, "Run it under xvfb-run");
    window.set_vsync(false);
    Renderer renderer{Window::find_gl_function};

    const std::vector<Assignment> no_effects{
        {"look.snap", "false"},   {"look.affine", "false"},  {"look.tessellate", "false"},
        {"look.dither", "false"}, {"look.composite", "off"}, {"look.moving_lights", "false"}};
    const Vec3 square{-6, 0.2f, 8};
    const std::vector<Scene> scenes{
        {"village square", "village", square},
        {"  effects off", "village", square, 3, 0, no_effects},
        {"  ntsc", "village", square, 3, 0, {{"look.composite", "ntsc"}}},
        {"  ntsc and tube",
         "village",
         square,
         3,
         0,
         {{"look.composite", "ntsc"}, {"look.scanlines", "0.5"}, {"look.mask", "0.5"}}},
        {"village, whole view", "village", std::nullopt, 0},
        {"  with 30 actors", "village", std::nullopt, 0, 30},
        {"dungeon hall", "dungeon", Vec3{31, 0.2f, -34}},
        {"manor hall", "hall"},
    };

    print("\nFrames at 960x720, drawn and presented (ms; ratio is CPU time against the first row)");
    print("{:<22}{:>10}{:>7}{:>7}{:>7}{:>7}{:>7}{:>9}", "", "triangles", "fps", "mean", "p95",
          "CPU", "ratio", "tick CPU");
    double first = 0;
    for (const Scene& scene : scenes) {
        const SceneCost cost = measure(hollowmere, scene, window, renderer);
        if (first == 0) first = cost.frame.cpu;
        print("{:<22}{:>10}{:>7.0f}{:>7.1f}{:>7.1f}{:>7.1f}{:>7.2f}{:>9.3f}", scene.name,
              cost.triangles, 1000 / (cost.frame.wall + cost.tick.cpu), cost.frame.wall,
              cost.slow_frame, cost.frame.cpu, cost.frame.cpu / first, cost.tick.cpu);
    }
    measure_cuts(hollowmere, window, renderer);
}

}  // namespace murk::bench
