#include "frames.hpp"

#include "drawing/hitches.hpp"
#include "drawing/places.hpp"
#include "drawing/plates.hpp"
#include "launch/launch.hpp"

namespace murk::bench {

void bench_frames(const Content& hollowmere) {
    bench_launch();
    bench_hitches(hollowmere);
    bench_places(hollowmere);
    bench_plates(hollowmere);
}

}  // namespace murk::bench
