#include "drawing/places.hpp"

#include <numeric>

#include "drawing/godot.hpp"
#include "drawing/plain_painter.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// The square and the widest view again, with the look changed or more to draw.
std::vector<Scene> varied_places() {
    const std::vector<Scene> places = hollowmere_scenes();
    const auto square_with = [&](const char* name, std::vector<Assignment> look) {
        Scene scene = places[0];
        scene.name = name;
        scene.start.overrides = std::move(look);
        return scene;
    };
    Scene crowded = places[1];
    crowded.name = "Widest view, 30 more actors";
    crowded.crowd = 30;
    Scene tube = square_with("Square, `ntsc` and tube, 1280x960", {{"look.composite", "ntsc"},
                                                                   {"look.scanlines", "0.5"},
                                                                   {"look.mask", "0.5"},
                                                                   {"look.curvature", "0.5"}});
    tube.window = {1280, 960};
    return {crowded, square_with("Square, `ntsc`", {{"look.composite", "ntsc"}}), tube};
}

constexpr int warming_frames = 10, frames_a_turn = 90;

/// Milliseconds, a frame at a time.
struct Timings {
    std::vector<double> ticks, frames, plain;  // CPU
    std::vector<double> walls;                 // of the tick and the frame together
    std::vector<double> triangles;
};

double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// Adds one turn. With OpenGL, the peers are given each frame too.
void time_turn(const Content& content, const Scene& scene, RendererChoice renderer,
               Timings& timings, GodotScene& godot) {
    Visit visit{content, scene};
    const std::unique_ptr<Display> display = open_display(renderer, scene.window);
    const LookSettings& look = visit.world().settings.look;
    std::optional<PlainPainter> peer;
    if (renderer == RendererChoice::OpenGl) peer.emplace(IVec2{look.width, look.height});

    for (int i = -warming_frames; i < frames_a_turn; ++i) {
        const Cost ticking = cost_of([&] { visit.tick(360.0f / frames_a_turn); });
        const Cost drawing = cost_of([&] { visit.show(*display); });
        const Cost plainly = cost_of([&] {
            if (!peer) return;
            peer->draw(visit.frame(), {scene.window.x, scene.window.y});
            display->window().present();
        });
        if (i < 0) continue;
        if (peer) godot.add(visit.frame());
        timings.ticks.push_back(ticking.cpu);
        timings.frames.push_back(drawing.cpu);
        timings.plain.push_back(plainly.cpu);
        timings.walls.push_back(ticking.wall + drawing.wall);
        timings.triangles.push_back(static_cast<double>(display->last_counts().triangles));
    }
}

void measure_place(const Content& content, const Scene& scene) {
    Timings software, opengl;
    GodotScene godot;
    // Software goes before and after, so that whatever else the machine is doing falls on both.
    using enum RendererChoice;
    for (const RendererChoice renderer : {Software, OpenGl, Software})
        time_turn(content, scene, renderer, renderer == OpenGl ? opengl : software, godot);
    const std::optional<double> in_godot = godot.measure(scene.window);

    print("| {} | {:.0f} | {:.2f} | {:.2f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {} |", scene.name,
          mean(software.triangles), mean(software.ticks), mean(software.frames),
          percentile(software.walls, 99), mean(opengl.frames),
          mean(opengl.frames) / mean(software.frames), mean(opengl.plain),
          in_godot ? format_text("{:.1f}", *in_godot) : "");
}

}  // namespace

void bench_places(const Content& hollowmere) {
    print_heading({"Scene", "Triangles", "Tick", "Software", "Its 99th percentile", "OpenGL",
                   "OpenGL / software", "Plain OpenGL", "Godot"});
    for (const std::vector<Scene>& places : {hollowmere_scenes(), varied_places()}) {
        for (const Scene& scene : places) measure_place(hollowmere, scene);
    }
}

}  // namespace murk::bench
