#pragma once

#include <array>
#include <functional>

#include "asset/light.hpp"
#include "collide/box_tree.hpp"

namespace murk {

struct Level;

/// The console's light for things that move: ambient and three directions, with no falloff. Colours
/// multiply the paint on screen, so 1 shows it as it is.
struct ActorLight {
    struct Beam {
        Vec3 towards{0, 1, 0};  // unit vector to the light
        Vec3 colour;
    };

    Vec3 ambient{1};
    std::array<Beam, 3> beams;

    /// For a surface with this unit normal.
    [[nodiscard]] Vec3 on(Vec3 normal) const {
        Vec3 sum = ambient;
        for (const Beam& beam : beams) {
            sum += beam.colour * std::max(glm::dot(normal, beam.towards), 0.0f);
        }
        return sum;
    }
};

/// How much of a light reaches the point, from 0 or false, in shadow, to 1 or true. A sun's
/// distance is infinite.
using LightVisibility = std::function<float(const Illumination&)>;

/// For finding the lights that may shine in a place.
BoxTree reach_of(std::span<const Light> lights);

/// The level's baked lights as they fall at `point`: a surface that faces one of the three
/// strongest is as bright as a wall there. `visible` is asked only of lights that cast shadows and
/// are bright enough to matter; without it there are no shadows. `reach` is of those lights.
ActorLight light_actor(const Level& level, const BoxTree& reach, Vec3 point,
                       const LightVisibility& visible = {});

}  // namespace murk
