#include "game/mechanism/door.hpp"

#include "game/mechanism/body.hpp"
#include "game/mechanism/trappings.hpp"
#include "game/ticks.hpp"

namespace murk {
namespace {

Placement door_placement(const Door& door, float progress) {
    const float eased = glm::smoothstep(0.0f, 1.0f, progress);
    return {door.shut.position + door.shift * eased,
            door.shut.rotation * look_rotation(door.swing * eased)};
}

Vec3 middle_of(const World& world, Entity entity) {
    const Aabb& box = world.registry.get<Volume>(entity).box;
    return world.registry.get<Transform>(entity).now.to_world(box.empty() ? Vec3{0} : box.centre());
}

void show_door_prompt(World& world, Entity entity, const Door& door) {
    world.registry.get_or_emplace<Usable>(entity).prompt = door.open ? "Close"_words : "Open"_words;
}

void close_in_time(Door& door) {
    door.ticks_open =
        door.open && door.progress == 1 && door.close_after > 0 ? door.ticks_open + 1 : 0;
    if (static_cast<float>(door.ticks_open) > door.close_after * ticks_a_second) door.open = false;
}

void move_door(World& world, Entity entity, Door& door) {
    const float goal = door.open ? 1 : 0;
    if (door.progress == goal) return;
    // In much less time, a wide swing could not be told from one the other way round.
    constexpr float briefest = 0.1f;
    const float step = tick_seconds / std::max(door.seconds, briefest);
    const float next = step_towards(door.progress, goal, step);
    if (move_body(world, entity, door_placement(door, next)) != Passage::Refused) {
        door.progress = next;
    } else if (door.close_after > 0) {
        door.open = true;  // It will try again. Any other door waits where it is.
    }
}

}  // namespace

void add_door(World& world, Entity entity) {
    const Properties& parameters = world.registry.get<Identity>(entity).parameters;
    const Placement shut = world.registry.get<Transform>(entity).now;
    const bool shifts = parameters.contains("slide") || parameters.contains("rise");
    const bool open = get_bool(parameters, "open", false);
    const Door& door = world.registry.emplace<Door>(
        entity, Door{.open = open,
                     .locked = get_bool(parameters, "locked", false),
                     .progress = open ? 1.0f : 0.0f,
                     .shut = shut,
                     .swing = get_number(parameters, "swing", shifts ? 0 : 90),
                     .shift = shut.rotation * Vec3{get_number(parameters, "slide", 0), 0, 0} +
                              up * get_number(parameters, "rise", 0),
                     .seconds = get_number(parameters, "seconds", 1),
                     .close_after = get_number(parameters, "close_after", 0),
                     .sound = own_sound(world, entity),
                     .was_open = open});
    set_body(world, entity, door_placement(door, door.progress));
    show_door_prompt(world, entity, door);
}

void use_door(World& world, Entity entity) {
    Door& door = world.registry.get<Door>(entity);
    if (!door.locked) {
        door.open = !door.open;
        return;
    }
    world.events.push_back({Event::Kind::Captioned, entity,
                            door.open ? "It will not move."_words : "It is locked."_words});
    world.play_sound("locked", middle_of(world, entity));
}

void tick_doors(World& world) {
    for (auto [entity, door] : world.registry.view<Awake, Door>().each()) {
        close_in_time(door);
        if (std::exchange(door.was_open, door.open) != door.open) {
            show_door_prompt(world, entity, door);
            if (door.sound)
                world.sounds.push_back({.sound = door.sound, .position = middle_of(world, entity)});
        }
        move_door(world, entity, door);
    }
}

void keep_door(Ledger ledger, World& world, Entity entity) {
    Door* door = world.registry.try_get<Door>(entity);
    if (door == nullptr) return;
    ledger("open", door->open);
    ledger("locked", door->locked);
    ledger("progress", door->progress);
    ledger("was_open", door->was_open);
    ledger("ticks_open", door->ticks_open);
    if (!ledger.is_reading()) return;
    door->progress = std::clamp(door->progress, 0.0f, 1.0f);
    door->ticks_open = std::clamp(door->ticks_open, 0, 1 << 30);
    set_body(world, entity, door_placement(*door, door->progress));
}

}  // namespace murk
