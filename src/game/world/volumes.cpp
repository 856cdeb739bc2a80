#include "game/world/volumes.hpp"

#include "game/progress.hpp"
#include "game/story/locks.hpp"
#include "game/walk/walker.hpp"

namespace murk {
namespace {

/// Tests the whole of the last tick's path, so that a thin volume cannot be run through.
bool touches_player(const World& world, const Placement& place, const Aabb& box) {
    const Transform& path = world.registry.get<Transform>(world.player);
    return walks_into(place, box, world.registry.get<Walker>(world.player).settings.radii,
                      path.before.position, path.now.position);
}

bool is_walk_in_exit(const Identity& identity) {
    return identity.kind == "exit" && !get_bool(identity.parameters, "use", false);
}

}  // namespace

std::optional<Vec2> box_crossing(const Aabb& box, Vec3 from, Vec3 to) {
    const Vec3 step = to - from;
    float first = 0, last = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] - from[axis], high = box.max[axis] - from[axis];
        if (step[axis] == 0) {
            if (low > 0 || high < 0) return std::nullopt;
        } else {
            first = std::max(first, std::min(low / step[axis], high / step[axis]));
            last = std::min(last, std::max(low / step[axis], high / step[axis]));
        }
    }
    if (first > last) return std::nullopt;
    return Vec2{first, last};
}

bool walks_into(const Placement& place, const Aabb& box, Vec3 radii, Vec3 from, Vec3 to) {
    if (box.empty()) return false;
    const Vec3 middle = up * radii.y;
    // The walker is a slightly long upright rod here, so that it touches a patch on the floor.
    const Vec3 rod = glm::abs(glm::conjugate(place.rotation) * up) * (radii.y - radii.x + 0.05f);
    return box_crossing(box.grown(rod + radii.x), place.to_local(from + middle),
                        place.to_local(to + middle))
        .has_value();
}

void watch_volumes(World& world) {
    for (auto [entity, volume, transform] :
         world.registry.view<Awake, Volume, Transform>().each()) {
        const bool holds = touches_player(world, transform.now, volume.box);
        if (holds == volume.holds_player) continue;
        volume.holds_player = holds;
        world.events.push_back({holds ? Event::Kind::Entered : Event::Kind::Left, entity});
        if (holds && is_walk_in_exit(world.registry.get<Identity>(entity)) &&
            passes_lock(world, entity))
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

bool leads_somewhere(const Properties& exit) {
    return !get_text(exit, exit.contains("level") ? "level" : "spawn").empty();
}

void take_exit(World& world, Entity exit) {
    const Properties& parameters = world.registry.get<Identity>(exit).parameters;
    if (!leads_somewhere(parameters) || world.progress.behind_title) return;
    const std::string transition = get_text(parameters, "transition");
    world.departure = {.level = get_text(parameters, "level", world.level->name),
                       .spawn = get_text(parameters, "spawn"),
                       .transition = transition == "door"   ? Transition::Door
                                     : transition == "fade" ? Transition::Fade
                                                            : Transition::Automatic};
    world.play_sound(get_text(parameters, "sound"), std::nullopt);
}

}  // namespace murk
