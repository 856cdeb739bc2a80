
#include "game/combat/combat.hpp"
#include "game/combat/weapons.hpp"
#include "game/particles/own_effects.hpp"
#include "game/world/entities.hpp"

namespace murk {
void serialize(Archive archive, Grip& grip) {
    archive("damage", grip.damage);
    archive("seconds", grip.seconds);
    archive("presses", grip.presses);
}

void serialize(Archive archive, Noise& noise) {
    archive("position", noise.position);
    archive("radius", noise.radius);
}

namespace {

/// Saves a list whose items refer to entities.
template <class T>
void serialize_each(Archive archive, std::string_view key, World& world, std::vector<T>& items,
                    void (*serialize_one)(Archive, World&, T&)) {
    const std::optional<Archive> list = archive.entry(key);
    if (!list) return;
    items.resize(list->list(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) serialize_one(list->item(i), world, items[i]);
}

void serialize_blow(Archive archive, World& world, Blow& blow) {
    serialize_entity(archive, "target", world, blow.target);
    serialize_entity(archive, "source", world, blow.source);
    archive("damage", blow.damage);
    archive("knock_back", blow.knock_back);
    archive("poison", blow.poison);
    archive("kind", blow.kind);
    archive("weapon", blow.weapon);
    archive("from", blow.from);
    archive("direct", blow.direct);
    archive("grip", blow.grip);
    blow.damage = std::max(blow.damage, 0.0f);
}

void serialize_projectile(Archive archive, World& world, ActiveProjectile& projectile) {
    archive("position", projectile.position);
    archive("velocity", projectile.velocity);
    archive("gravity", projectile.gravity);
    archive("radius", projectile.radius);
    archive("seconds", projectile.seconds);
    archive("model", projectile.model);
    archive("effect", projectile.effect);
    archive("hits_player", projectile.hits_player);
    archive("hits_others", projectile.hits_others);
    serialize_blow(archive, world, projectile.blow);
    if (!archive.is_reading()) return;
    constexpr float fastest = 1e4f;
    projectile.velocity = glm::clamp(projectile.velocity, -fastest, fastest);
    projectile.gravity = std::clamp(projectile.gravity, -fastest, fastest);
    projectile.before = projectile.position;
    if (!projectile.effect.empty() && !has_effect(world, projectile.effect))
        projectile.effect = "fire";
}

void serialize_combat_state(Archive archive, World& world) {
    CombatState& combat = world.combat;
    constexpr int most_counted = 100'000'000;
    serialize_each(archive, "blows", world, combat.blows, serialize_blow);
    serialize_each(archive, "projectiles", world, combat.projectiles, serialize_projectile);
    archive("noises", combat.noises_made);
    const std::optional<Archive> entry = archive.entry("hold");
    if (!entry || !entry->present(combat.grab.has_value())) return combat.grab.reset();
    Grab& grab = combat.grab ? *combat.grab : combat.grab.emplace();
    serialize_entity(*entry, "holder", world, grab.holder);
    serialize(*entry, grab.grip);
    (*entry)("ticks", grab.ticks, 0, most_counted);
    (*entry)("struggles", grab.presses, 0, most_counted);
}

}  // namespace

void serialize_combat(Archive archive, World& world, Entity entity) {
    if (entity == world.player) return;
    if (!archive.is_reading() && !world.registry.all_of<Vitals>(entity)) return;
    if (const std::optional<Archive> entry = archive.entry("vitals"))
        serialize(*entry, world.registry.get_or_emplace<Vitals>(entity));
    if (archive.is_reading() && vitals_of(world, entity) != nullptr && !is_alive(world, entity))
        world.collision.remove_actor(owner_of(entity));
}

void serialize_combat(Archive archive, World& world) {
    if (const auto entry = archive.entry("fray")) serialize_combat_state(*entry, world);
    if (const auto entry = archive.entry("arms")) serialize_weapon_state(*entry, world);
}

}  // namespace murk
