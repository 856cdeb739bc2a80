#include "probe/crates.hpp"

#include <set>

#include "game/things/crates.hpp"

namespace murk::probing {
namespace {

constexpr float push_stride = 0.4f;  // metres between the places that are tried

/// Pushes the crate a stride, or as far as it goes. Is empty if it does not move.
std::optional<OrientedBox> pushed_along(OrientedBox crate, Vec3 way, float room_to_stand,
                                        const CollisionWorld& scenery) {
    if (room_to_slide(crate, -way, room_to_stand, scenery, {}) < room_to_stand) return {};
    // The parts are short, so that it follows a slope and drops into a pit as it does in play.
    constexpr int parts = 12;
    float moved = 0;
    for (int i = 0; i < parts; ++i) {
        const float room = room_to_slide(crate, way, push_stride / parts, scenery, {});
        OrientedBox next = crate;
        next.place.position += crate.place.rotation * way * room;
        const float drop = drop_under(next, walking_radius, scenery, {});
        if (room < 1e-3f || drop == infinity) break;
        next.place.position.y -= drop;
        crate = next;
        moved += room;
    }
    return moved > 0.02f ? std::optional{crate} : std::nullopt;
}

/// Tests for ground beside the crate that is over a step up from its foot, and in reach of its top.
bool is_by_ledge(const Site& site, const OrientedBox& crate, const CollisionWorld& scenery) {
    const Aabb bounds = crate.bounds();
    const float step = site.settings.step_height;
    const float highest = bounds.max.y + step + (site.can_jump ? site.settings.jump_height : 0);
    return std::ranges::any_of(grid_ways, [&](Vec3 way) {
        Vec3 beside =
            crate.place.to_world(crate.box.centre() + way * (crate.box.size() / 2.0f + 0.15f));
        beside.y = highest;
        const auto ground =
            scenery.cast_ray({beside, -up, std::max(highest - bounds.min.y - step, 0.0f)});
        return ground && ground->front_face;
    });
}

bool is_under_something(const Site& site, const OrientedBox& crate) {
    const Aabb bounds = crate.bounds();
    return std::ranges::any_of(site.things, [&](const Thing& thing) {
        const Vec3 offset = thing.place.position - bounds.centre();
        return thing.needed &&
               glm::length(horizontal(offset)) < glm::length(horizontal(bounds.size())) / 2 + 1 &&
               thing.place.position.y > bounds.min.y + 2 * site.settings.radii.y &&
               thing.place.position.y < bounds.max.y + 4 * site.settings.radii.y;
    });
}

}  // namespace

std::vector<Placement> useful_places(const Site& site, const Thing& prop) {
    constexpr std::size_t most_tried = 4000, most_kept = 200;
    CollisionWorld scenery;
    scenery.add_body(site.solid, first_chunk_owner);
    std::vector<OrientedBox> found{crate_box(site.world, prop.entity)};
    const Placement home = found.front().place;
    std::set<std::array<int, 3>> seen{{0, 0, 0}};
    std::vector<Placement> kept;
    for (std::size_t i = 0; i < std::min(found.size(), most_tried) && kept.size() < most_kept;
         ++i) {
        for (const Vec3& way : grid_ways) {
            const auto next = pushed_along(found[i], way, 2 * site.settings.radii.x, scenery);
            if (!next) continue;
            const Vec3 at = next->place.position;
            // A push that ends at a wall is kept apart from the last whole stride before it.
            const bool is_stopped = room_to_slide(*next, way, 0.02f, scenery, {}) < 0.02f;
            const glm::ivec3 cell = glm::round(home.to_local(at) / push_stride);
            if (!seen.insert({cell.x, 2 * cell.y + (is_stopped ? 1 : 0), cell.z}).second) continue;
            found.push_back(*next);
            const auto crowds = [&](const Placement& other) {
                return glm::distance(other.position, at) < 2.5f * push_stride;
            };
            if (std::ranges::none_of(kept, crowds) &&
                (is_by_ledge(site, *next, scenery) || is_under_something(site, *next)))
                kept.push_back({at, prop.place.rotation});
        }
    }
    return kept;
}

}  // namespace murk::probing
