#include "game/combat/steps.hpp"

#include "game/particles/own_effects.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

constexpr int most_counted = 100'000'000;

template <class T, class Keep>
void serialize_each(Archive archive, std::string_view key, std::vector<T>& items,
                    Keep serialize_one) {
    const std::optional<Archive> list = archive.entry(key);
    if (!list) return;
    items.resize(list->list(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) serialize_one(list->item(i), items[i]);
}

void serialize_grip(Archive archive, Grip& grip) {
    archive("damage", grip.damage);
    archive("seconds", grip.seconds);
    archive("presses", grip.presses);
}

/// Calls `serialize_one` if there is a value.
template <class T, class Keep>
void serialize_if_any(Archive archive, std::string_view key, std::optional<T>& value,
                      Keep serialize_one) {
    const std::optional<Archive> entry = archive.entry(key);
    if (!entry || !entry->present(value.has_value())) return value.reset();
    serialize_one(*entry, value ? *value : value.emplace());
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
    serialize_if_any(archive, "grip", blow.grip, serialize_grip);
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

}  // namespace

void serialize(Archive archive, World& world, CombatState& combat) {
    serialize_each(archive, "blows", combat.blows,
                   [&](Archive item, Blow& blow) { serialize_blow(item, world, blow); });
    serialize_each(archive, "projectiles", combat.projectiles,
                   [&](Archive item, ActiveProjectile& projectile) {
                       serialize_projectile(item, world, projectile);
                   });
    serialize_each(archive, "noises", combat.noises_made, [](Archive item, Noise& noise) {
        item("position", noise.position);
        item("radius", noise.radius);
    });
    serialize_if_any(archive, "hold", combat.grab, [&](Archive entry, Grab& hold) {
        serialize_entity(entry, "holder", world, hold.holder);
        serialize_grip(entry, hold.grip);
        entry("ticks", hold.ticks, 0, most_counted);
        entry("struggles", hold.presses, 0, most_counted);
    });
}

}  // namespace murk
