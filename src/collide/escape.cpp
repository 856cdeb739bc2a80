#include "collide/escape.hpp"

#include <algorithm>
#include <array>

#include "collide/ellipsoid.hpp"

namespace murk {
namespace {

constexpr int escape_headings = 16;
constexpr Ignore past_actors{.actors = true};

/// What is met round the compass from inside a closed solid.
using Enclosure = std::array<Hit, escape_headings>;

std::optional<Enclosure> enclosure_of(Vec3 centre, const CollisionWorld& world) {
    constexpr int most_fronts = 2;  // each end of a wall may run into another
    const std::optional<Hit> roof = world.cast_ray({centre, up}, past_actors);
    if (!roof || roof->front_face) return std::nullopt;
    Enclosure sides;
    for (int i = 0; i < escape_headings; ++i) {
        const Vec3 direction = look_direction(360.0f * float(i) / escape_headings);
        const std::optional<Hit> hit = world.cast_ray({centre, direction}, past_actors);
        if (!hit) return std::nullopt;
        sides[i] = *hit;
    }
    if (std::ranges::count(sides, true, &Hit::front_face) > most_fronts) return std::nullopt;
    return sides;
}

float thickness_of(const Enclosure& sides) {
    constexpr int half = escape_headings / 2;
    float least = infinity;
    for (int i = 0; i < half; ++i)
        least = std::min(least, sides[i].distance + sides[i + half].distance);
    return least;
}

std::optional<Vec3> standing_beyond(const Contact& side, Vec3 radii, const CollisionWorld& world) {
    constexpr float gap = 0.02f, deepest_drop = 1;  // metres
    const Vec3 outwards = normalize_or(horizontal(-side.normal), Vec3{0});
    const Ray way{side.point + outwards * gap, outwards, std::max(radii.x, radii.z)};
    if (outwards == Vec3{0} || world.blocks(way, past_actors)) return std::nullopt;
    const Vec3 centre = way.origin + outwards * way.length;
    const auto floor = world.cast_ray({centre, -up, radii.y + deepest_drop}, past_actors);
    if (!floor || enclosure_of(centre, world)) return std::nullopt;

    // A slight overlap, as with a slope, is undone by the first tick.
    const Vec3& feet = floor->contact.point;
    const auto overlap = deepest_overlap({feet + up * radii.y, radii}, world, past_actors);
    if (overlap && overlap->depth > radii.x / 3) return std::nullopt;
    return feet;
}

}  // namespace

std::optional<Vec3> escape_solid(Vec3 feet, const EscapeSettings& settings,
                                 const CollisionWorld& world) {
    const std::optional<Enclosure> sides = enclosure_of(feet + up * settings.radii.y, world);
    if (!sides || thickness_of(*sides) > settings.thickest) return std::nullopt;

    constexpr float pull_of_home = 0.01f;
    std::optional<Vec3> best;
    float least = infinity;
    for (const Hit& side : *sides) {
        if (side.front_face) continue;
        const std::optional<Vec3> spot = standing_beyond(side.contact, settings.radii, world);
        if (!spot) continue;
        const float cost =
            glm::distance(*spot, feet) + pull_of_home * glm::distance(*spot, settings.home);
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

}  // namespace murk
