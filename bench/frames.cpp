#include "frames.hpp"

#include "drawing/hitches.hpp"
#include "drawing/places.hpp"
#include "drawing/plates.hpp"
#include "launch/launch.hpp"

namespace murk::bench {

void bench_frames(const Content& hollowmere) {
    bench_launch();

    // As on a player's first run, when no shader has been compiled before.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    bench_hitches(hollowmere);
    bench_places(hollowmere);
    bench_plates(hollowmere);
}

}  // namespace murk::bench
