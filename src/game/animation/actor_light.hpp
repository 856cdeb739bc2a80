#pragma once

#include <array>
#include <functional>
#include <optional>

#include "asset/bounced_light.hpp"
#include "asset/light.hpp"
#include "collide/box_tree.hpp"

namespace murk {

struct Level;

/// Lighting for things that move, as on the console: ambient and three directions, with no falloff.
/// Colours multiply the paint on screen, so 1 leaves it unchanged.
struct ActorLight {
    struct Beam {
        Vec3 towards{0, 1, 0};  // unit vector to the light
        Vec3 colour;
    };

    Vec3 ambient{1};
    std::array<Beam, 3> beams;
    /// In a room with bounced light, what each side gets beyond `ambient`. To match the plates,
    /// light then adds up as the squares of these colours, which are near enough linear. These
    /// are squared already.
    std::optional<Irradiance> bounce;

    /// Returns the light on a surface with this unit normal.
    [[nodiscard]] Vec3 on(Vec3 normal) const {
        if (bounce) return on_with_bounce(*bounce, normal);
        Vec3 sum = ambient;
        for (const Beam& beam : beams) {
            sum += beam.colour * std::max(glm::dot(normal, beam.towards), 0.0f);
        }
        return sum;
    }
    [[nodiscard]] Vec3 on_with_bounce(const Irradiance& sides, Vec3 normal) const;
    [[nodiscard]] const Beam& strongest_beam() const;
};

/// Returns how much of a light reaches the point, from 0 to 1. A sun's distance is infinite.
using LightVisibility = std::function<float(const Illumination&)>;

/// Builds a tree of the space that each light reaches, to find the lights near a point.
BoxTree reach_of(std::span<const Light> lights);

/// Gathers the baked lights at `point`. A surface that faces one of the three strongest is as
/// bright as a wall there. `visible` is called only for lights that cast shadows and are bright
/// enough to matter; without it there are no shadows. `reach` comes from `reach_of`.
/// `levels` dims the lamps of each of the level's conditions; without it they are off. `bounce` is
/// the bounced light at the point, if the level has any. Its ambient is then only the least that
/// this may average.
ActorLight light_actor(const Level& level, const BoxTree& reach, Vec3 point,
                       const LightVisibility& visible = {}, std::span<const float> levels = {},
                       const Irradiance* bounce = nullptr);

}  // namespace murk
