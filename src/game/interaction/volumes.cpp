#include "game/interaction/volumes.hpp"

#include "asset/sheets.hpp"
#include "game/base/geometry.hpp"
#include "game/combat/vitals.hpp"
#include "game/interaction/locks.hpp"
#include "game/spawning/checks.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Tests the whole of the last tick's path, so that a thin volume cannot be run through.
bool touches_player(const World& world, const Placement& place, const Aabb& box) {
    const Transform& path = world.registry.get<Transform>(world.player);
    return walks_into(place, box, world.player_walker().settings.radii, path.before.position,
                      path.now.position);
}

/// What a trigger waits for, and the flag that it keeps.
struct TriggerWatch {
    std::vector<std::string> names;  // With none, it waits for the player.
    std::string flag;
};

/// Tests the upright through the middle of each, so that a statue must stand well on a plate.
bool holds_watched(const World& world, const TriggerWatch& watch, const Placement& place,
                   const Aabb& box) {
    return !box.empty() && std::ranges::any_of(watch.names, [&](const std::string& name) {
        const Entity entity = world.find(name);
        if (entity == no_entity || world.registry.any_of<Absent, Invisible>(entity)) return false;
        constexpr float sole = 0.15f;  // metres; the trigger may be sunk in what it stands on
        const Aabb bounds = box_of(world, entity).bounds();
        const Vec3 half = up * (bounds.size().y / 2), middle = bounds.centre();
        return box_crossing(box, place.to_local(middle - half - up * sole),
                            place.to_local(middle + half))
            .has_value();
    });
}

}  // namespace

void add_trigger(World& world, Entity entity) {
    const Properties& own = world.identity_of(entity).parameters;
    if (own.contains("watch") || own.contains("sets"))
        world.registry.emplace<TriggerWatch>(entity, get_texts(own, "watch"),
                                             get_text(own, "sets"));
}

void update_volumes(World& world) {
    for (auto [entity, volume, transform] :
         world.registry.view<Awake, Volume, Transform>().each()) {
        const auto* watch = world.registry.try_get<TriggerWatch>(entity);
        const bool holds = watch != nullptr && !watch->names.empty()
                               ? holds_watched(world, *watch, transform.now, volume.box)
                               : touches_player(world, transform.now, volume.box);
        if (holds == volume.holds_player) continue;
        volume.holds_player = holds;
        if (watch != nullptr && !watch->flag.empty())
            world.flag_changes.emplace_back(watch->flag, holds);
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
    const std::string door = get_text(parameters, "door");
    const std::string transition = get_text(parameters, "transition", door.empty() ? "" : "door");
    world.departure = {.level = get_text(parameters, "level", world.level->name),
                       .spawn = get_text(parameters, "spawn"),
                       .transition = transition == "door"   ? Transition::Door
                                     : transition == "fade" ? Transition::Fade
                                                            : Transition::Automatic,
                       .door = door};
    world.play_sound(get_text(parameters, "sound"));
}

void serialize_exit(Archive archive, World& world, Entity entity) {
    archive("locked", world.registry.get<Exit>(entity).locked);
}

}  // namespace murk
