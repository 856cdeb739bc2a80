#include "game/items/breakables.hpp"

#include "asset/schema/prop_keys.hpp"
#include "game/combat/vitals.hpp"
#include "game/items/dropping.hpp"
#include "game/particles/own_effects.hpp"
#include "game/particles/particles.hpp"
#include "game/things/carrying.hpp"
#include "game/things/edits.hpp"
#include "game/things/parenting.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

/// Puffs come from all over the box, so that a window bursts across its whole width.
void scatter_debris(World& world, const Placement& place, const Aabb& box,
                    std::string_view effect) {
    constexpr float spacing = 0.35f, most_puffs = 6;  // metres of its diagonal to a puff
    const int puffs =
        static_cast<int>(std::clamp(glm::length(box.size()) / spacing, 1.0f, most_puffs));
    Random spots{world.ticks};
    for (int i = 0; i < puffs; ++i) {
        const Vec3 share{spots.between(0.1f, 0.9f), (static_cast<float>(i) + 0.5f) / puffs,
                         spots.between(0.1f, 0.9f)};
        burst_particles(world, effect, place.to_world(box.min + box.size() * share));
    }
}

void break_prop(World& world, Entity entity) {
    const KeyValues values = world.identity_of(entity).values();
    const Placement place = world.placement_of(entity);
    const Aabb box = world.registry.get<Volume>(entity).box;
    const Vec3 middle = place.to_world(box.centre());
    if (player_body(world).carried == entity) set_carried(world, no_entity);
    set_visible(world, entity, false);
    set_solid(world, entity, false);
    release_children(world, entity, true);

    if (const std::string effect = values.text("debris"); has_effect(world, effect))
        scatter_debris(world, place, box, effect);
    world.play_sound(get_text(values.given, "break_sound", "break"), middle);
    make_noise(world, middle, values.number("noise"));
    if (std::string flag = values.text("sets"); !flag.empty())
        world.flag_changes.emplace_back(std::move(flag), true);

    constexpr float spread = 0.25f;  // metres
    float yaw = 0;
    for (const std::string& item : get_texts(values.given, "drop")) {
        if (room_for_entities(world) == 0 || !world.content.info().items.contains(item)) continue;
        drop_pickup(world, item, 1, reachable_ground(world, middle),
                    yaw == 0 ? Vec3{0} : look_direction(yaw) * spread);
        yaw += 137.5f;  // the golden angle, which never repeats a direction
    }
}

}  // namespace

void add_breakable(World& world, Entity entity) {
    const Properties& own = world.identity_of(entity).parameters;
    if (!is_breakable(own)) return;
    const float health = get_number(own, "health", 0);
    world.registry.emplace<Vitals>(
        entity, Vitals{.health = health, .max_health = health, .weight = 0, .blood = "dust"});
}

void tick_breakables(World& world) {
    std::vector<Entity> broken;
    for (const auto [entity, vitals, body] :
         world.registry.view<Awake, Vitals, FreeBody>().each()) {
        const Identity& identity = world.identity_of(entity);
        if (vitals.just_died && identity.kind == "prop" && is_breakable(identity.parameters))
            broken.push_back(entity);
    }
    for (const Entity entity : broken) break_prop(world, entity);
}

}  // namespace murk
