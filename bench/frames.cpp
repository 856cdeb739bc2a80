#include "frames.hpp"

#include "drawing/hitches.hpp"
#include "drawing/places.hpp"
#include "launch/launch.hpp"

namespace murk::bench {

void bench_frames(const Content& hollowmere) {
    bench_launch();

    // As on a player's first run, when no shader has been compiled before.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    Window window = Window::open("Murk benchmark", {960, 720}, "Run it under xvfb-run");
    window.set_vsync(false);
    Renderer renderer{Window::find_gl_function};
    bench_hitches(hollowmere, renderer, window);
    bench_places(hollowmere, renderer, window);
}

}  // namespace murk::bench
