#include "game/world/volumes.hpp"

#include "game/walk/walker.hpp"

namespace murk {
namespace {

/// Tests the whole of the last tick's path, so that a thin volume cannot be run through.
bool touches_player(const World& world, const Placement& place, const Aabb& box) {
    if (box.empty()) return false;
    const Vec3 radii = world.registry.get<Walker>(world.player).settings.radii;
    const Transform& path = world.registry.get<Transform>(world.player);
    const Vec3 from = place.to_local(path.before.position + up * radii.y);
    const Vec3 step = place.to_local(path.now.position + up * radii.y) - from;
    // The player as an upright rod, and a little more, so that a patch on the floor is felt.
    const Vec3 rod = glm::abs(glm::conjugate(place.rotation) * up) * (radii.y - radii.x + 0.05f);
    const Aabb reach = box.grown(rod + radii.x);

    float first = 0, last = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = reach.min[axis] - from[axis], high = reach.max[axis] - from[axis];
        if (step[axis] == 0) {
            if (low > 0 || high < 0) return false;
        } else {
            first = std::max(first, std::min(low / step[axis], high / step[axis]));
            last = std::min(last, std::max(low / step[axis], high / step[axis]));
        }
    }
    return first <= last;
}

bool is_walk_in_exit(const Identity& identity) {
    return identity.kind == "exit" && !get_bool(identity.parameters, "use", false);
}

}  // namespace

void watch_volumes(World& world) {
    for (auto [entity, volume, transform] : world.registry.view<Volume, Transform>().each()) {
        const bool holds = touches_player(world, transform.now, volume.box);
        if (holds == volume.holds_player) continue;
        volume.holds_player = holds;
        world.events.push_back({holds ? Event::Kind::Entered : Event::Kind::Left, entity});
        if (holds && is_walk_in_exit(world.registry.get<Identity>(entity)))
            take_exit(world, entity);
    }
}

void disarm_exits(World& world) {
    for (auto [entity, volume, transform, identity] :
         world.registry.view<Volume, Transform, Identity>().each()) {
        if (is_walk_in_exit(identity))
            volume.holds_player = touches_player(world, transform.now, volume.box);
    }
}

void take_exit(World& world, Entity exit) {
    const Properties& parameters = world.registry.get<Identity>(exit).parameters;
    world.departure = {get_text(parameters, "level", world.level->name),
                       get_text(parameters, "spawn")};
    world.play_sound(get_text(parameters, "sound"), std::nullopt);
}

}  // namespace murk
