#include "game/mechanism/door.hpp"

#include "game/mechanism/body.hpp"

namespace murk {
namespace {

Placement door_placement(const Door& door, float progress) {
    const float eased = glm::smoothstep(0.0f, 1.0f, progress);
    return {door.shut.position + door.shift * eased,
            door.shut.rotation * look_rotation(door.swing * eased)};
}

Vec3 door_shift(const Placement& shut, const KeyValues& values) {
    return shut.rotation * Vec3{values.number("slide"), 0, 0} + up * values.number("rise");
}

Vec3 middle_of(const World& world, Entity entity) {
    const Aabb& box = world.registry.get<Volume>(entity).box;
    return world.placement_of(entity).to_world(box.empty() ? Vec3{0} : box.centre());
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
    if (move_body(world, entity, door_placement(door, next)) != BodyMove::Refused) {
        door.progress = next;
    } else if (door.close_after > 0) {
        door.open = true;  // It will try again. Any other door waits where it is.
    }
}

}  // namespace

void add_door(World& world, Entity entity) {
    add_body(world, entity);
    const KeyValues values = world.identity_of(entity).values();
    const Placement shut = world.placement_of(entity);
    const bool shifts = values.given.contains("slide") || values.given.contains("rise");
    const bool open = values.flag("open");
    const Door& door =
        world.registry.emplace<Door>(entity, Door{.open = open,

                                                  .progress = open ? 1.0f : 0.0f,
                                                  .shut = shut,
                                                  .swing = values.number("swing", shifts, 0),
                                                  .shift = door_shift(shut, values),
                                                  .seconds = values.number("seconds"),
                                                  .close_after = values.number("close_after"),
                                                  .sound = own_sound(world, entity),
                                                  .was_open = open});
    set_body(world, entity, door_placement(door, door.progress));
    show_door_prompt(world, entity, door);
}

void rehang_door(World& world, Entity entity, const Placement& shut, bool pushes) {
    Door& door = world.registry.get<Door>(entity);
    door.shut = shut;
    door.shift = door_shift(shut, world.identity_of(entity).values());
    const Placement place = door_placement(door, door.progress);
    if (!pushes || move_body(world, entity, place) == BodyMove::Refused)
        set_body(world, entity, place);
}

bool is_door_busy(const World& world, Entity entity) {
    const Door& door = world.registry.get<Door>(entity);
    return door.open != door.was_open || door.progress != (door.open ? 1.0f : 0.0f) ||
           (door.open && door.close_after > 0);
}

void use_door(World& world, Entity entity) {
    Door& door = world.registry.get<Door>(entity);
    if (!door.locked) {
        door.open = !door.open;
        return;
    }
    world.caption(entity, door.open ? "It will not move."_words : "It is locked."_words);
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

void serialize_door(Archive archive, World& world, Entity entity) {
    Door& door = world.registry.get<Door>(entity);
    archive("open", door.open);
    archive("locked", door.locked);
    archive("progress", door.progress, 0, 1);
    archive("was_open", door.was_open);
    archive("ticks_open", door.ticks_open, 0, 1 << 30);
    if (archive.is_reading()) set_body(world, entity, door_placement(door, door.progress));
}

}  // namespace murk
