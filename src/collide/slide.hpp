#pragma once

#include "collide/planes.hpp"
#include "collide/probe.hpp"

namespace murk {

/// Moves the probe by `displacement`, sliding along what it meets. Returns the last of those.
inline std::optional<Touch> slide_by(Probe& probe, DVec3 displacement) {
    constexpr int most_touches = 10;
    Planes planes;
    std::optional<Touch> last;
    for (int touches = 0; touches < most_touches; ++touches) {
        const std::optional<Touch> touch = probe.advance(planes.slide(displacement));
        if (!touch) break;
        displacement *= 1 - touch->fraction;
        planes.add(touch->normal);
        last = touch;
    }
    return last;
}

}  // namespace murk
