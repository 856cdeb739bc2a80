#include "game/interaction/volumes.hpp"

#include "game/base/geometry.hpp"
#include "game/interaction/locks.hpp"
#include "game/spawning/checks.hpp"

namespace murk {
namespace {

/// Tests the whole of the last tick's path, so that a thin volume cannot be run through.
bool touches_player(const World& world, const Placement& place, const Aabb& box) {
    const Transform& path = world.registry.get<Transform>(world.player);
    return walks_into(place, box, world.player_walker().settings.radii, path.before.position,
                      path.now.position);
}

}  // namespace

void update_volumes(World& world) {
    for (auto [entity, volume, transform] :
         world.registry.view<Awake, Volume, Transform>().each()) {
        const bool holds = touches_player(world, transform.now, volume.box);
        if (holds == volume.holds_player) continue;
        volume.holds_player = holds;
        world.events.push_back({holds ? Event::Kind::Entered : Event::Kind::Left, entity});
        const auto* exit = world.registry.try_get<Exit>(entity);
        if (holds && exit != nullptr && exit->walk_in && passes_lock(world, entity))
            take_exit(world, entity);
    }
}

void disarm_exits(World& world) {
    for (auto [entity, volume, transform, exit] :
         world.registry.view<Volume, Transform, Exit>(entt::exclude<Absent>).each()) {
        if (exit.walk_in) volume.holds_player = touches_player(world, transform.now, volume.box);
    }
}

bool leads_somewhere(const Properties& exit) {
    return !get_text(exit, exit.contains("level") ? "level" : "spawn").empty();
}

void check_exit(const World& world, const Properties& parameters) {
    check_destination(world.content, get_text(parameters, "level", world.level->name),
                      get_text(parameters, "spawn"));
}

void add_exit(World& world, Entity entity) {
    const KeyValues values = world.identity_of(entity).values();
    world.registry.emplace<Exit>(entity).walk_in = !values.flag("use");
    if ((values.flag("use") || values.given.contains("reach")) && leads_somewhere(values.given)) {
        world.registry.emplace_or_replace<Usable>(
            entity, "Enter"_words, get_number(values.given, "reach", Usable{}.reach));
    }
    add_lock(world, entity);
}

void take_exit(World& world, Entity exit) {
    const Properties& parameters = world.identity_of(exit).parameters;
    if (!leads_somewhere(parameters) || world.progress.behind_title) return;
    const std::string transition = get_text(parameters, "transition");
    world.departure = {.level = get_text(parameters, "level", world.level->name),
                       .spawn = get_text(parameters, "spawn"),
                       .transition = transition == "door"   ? Transition::Door
                                     : transition == "fade" ? Transition::Fade
                                                            : Transition::Automatic};
    world.play_sound(get_text(parameters, "sound"));
}

void serialize_exit(Archive archive, World& world, Entity entity) {
    archive("locked", world.registry.get<Exit>(entity).locked);
}

}  // namespace murk
