#include "drawing/places.hpp"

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
    return {
        crowded, square_with("Square, `ntsc`", {{"look.composite", "ntsc"}}),
        square_with("Square, `ntsc` and tube",
                    {{"look.composite", "ntsc"}, {"look.scanlines", "0.5"}, {"look.mask", "0.5"}})};
}

void measure_place(const Content& content, const Scene& scene, Monitor& monitor) {
    constexpr int warming_frames = 10, frames = 90;
    Visit visit{content, scene};
    const Settings& settings = visit.world().settings;
    PlainPainter peer{{settings.look.width, settings.look.height}};

    std::vector<double> walls;
    double tick = 0, ours = 0, plain = 0;
    std::size_t triangles = 0;
    for (int i = -warming_frames; i < frames; ++i) {
        const Cost ticking = cost_of([&] { visit.tick(360.0f / frames); });
        const Cost drawing = cost_of([&] { visit.show(monitor); });
        // Turn and turn about, so that whatever else the machine is doing falls on both.
        const Cost plainly = cost_of([&] {
            peer.draw(visit.frame(), settings.window);
            monitor.window.present();
        });
        if (i < 0) continue;
        walls.push_back(ticking.wall + drawing.wall);
        tick += ticking.cpu / frames;
        ours += drawing.cpu / frames;
        plain += plainly.cpu / frames;
        triangles += monitor.renderer.last_counts().triangles;
    }
    print("| {:<27} | {:>6} | {:>4.0f} | {:>4.1f} | {:>4.2f} | {:>4.1f} | {:>4.1f} | {:.2f} |",
          scene.name, triangles / frames, 1000 / percentile(walls, 50), percentile(walls, 95), tick,
          ours, plain, ours / plain);
}

}  // namespace

void bench_places(const Content& hollowmere) {
    Monitor monitor;
    print_heading({"Scene", "Triangles", "Frames a second", "95th percentile, ms", "Tick, CPU ms",
                   "Frame, CPU ms", "Plain draw, CPU ms", "Ratio"});
    for (const std::vector<Scene>& places : {hollowmere_scenes(), varied_places()}) {
        for (const Scene& scene : places) measure_place(hollowmere, scene, monitor);
    }
}

}  // namespace murk::bench
