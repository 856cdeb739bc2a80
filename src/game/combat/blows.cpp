#include "game/camera/camera.hpp"
#include "game/combat/steps.hpp"
#include "game/particles/own_effects.hpp"
#include "game/particles/particles.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

bool can_land(const World& world, const Blow& blow) {
    if (!is_alive(world, blow.target) || world.registry.all_of<Noclip>(blow.target)) return false;
    if (blow.target == world.player && world.progress.behind_title) return false;
    const bool held = blow.target == world.player && player_holder(world) != no_entity;
    return blow.direct || (vitals_of(world, blow.target)->invulnerable == 0 && !held);
}

/// Gives the walker the speed that its own braking takes `metres` to lose.
void knock_back(World& world, Entity entity, Vec3 direction, float metres) {
    auto* walker = world.registry.try_get<Walker>(entity);
    if (walker == nullptr || !(metres > 0) || world.registry.all_of<Rider>(entity)) return;
    Mover& mover = walker->mover;
    const float braking = walker->settings.ground_acceleration;
    constexpr float furthest = 20;
    // The extra half tick allows for the walker braking once before it first moves.
    const float speed =
        std::sqrt(2 * braking * std::min(metres, furthest)) + braking * tick_seconds / 2;
    mover.velocity = direction * speed + up * mover.velocity.y;
    vitals_of(world, entity)->knocked =
        static_cast<int>(std::ceil(speed / (braking * tick_seconds)));
}

void shock_player(World& world, const Blow& blow) {
    Character& character = world.progress.character;
    CombatState& combat = world.combat;
    combat.shock_is_poison = blow.kind == "poison";
    combat.shock = std::min(0.4f + 2.5f * blow.damage / character.max_health, 1.0f);
    if (combat.shock_is_poison) return;
    character.since_change = 0;
    world.play_sound("hurt");
}

void show_blow(World& world, const Blow& blow, const Vitals& vitals, Vec3 direction) {
    const ActorShape body = body_of(world, blow.target);
    constexpr float highest = 1.3f;  // metres; a giant is hit where it can be reached
    const Vec3 point =
        body.feet + up * std::min(body.height * 0.7f, highest) - direction * body.radius;
    world.play_sound("hit", point);
    // In first person the particles would only blind the player.
    if (blow.target != world.player || world.camera != nullptr || is_following(world))
        burst_particles(world, has_effect(world, vitals.blood) ? vitals.blood : "blood", point);
}

void land(World& world, const Blow& blow) {
    Vitals& vitals = *vitals_of(world, blow.target);
    const bool on_player = blow.target == world.player;
    vitals.dead = false;  // It may have been healed since the last tick, and be about to die again.
    if (on_player) world.progress.character.dying = 0;
    vitals.health = std::max(vitals.health - blow.damage, 0.0f);
    poison(world, blow.target, blow.poison);
    if (blow.damage > 0) {
        vitals.flash = flash_ticks;
        if (on_player) shock_player(world, blow);
    }

    const Vec3 feet = body_of(world, blow.target).feet;
    const Vec3 direction = normalize_or(horizontal(feet - blow.from.value_or(feet)), Vec3{0});
    const bool grabs = blow.grip && on_player && vitals.alive() && is_alive(world, blow.source);
    if (grabs) {
        world.combat.grab = {blow.source, *blow.grip};
    } else if (vitals.weight > 0) {
        knock_back(world, blow.target, direction, blow.knock_back / vitals.weight);
    }
    if (blow.direct) return;

    vitals.just_hurt = true;
    if (blow.damage > 0) show_blow(world, blow, vitals, direction);
    if (blow.damage > 0 && blow.damage >= vitals.poise && !grabs)
        vitals.stagger = whole_ticks(vitals.stagger_seconds);
    if (on_player) vitals.invulnerable = whole_ticks(world.player_rules.invulnerable);
}

}  // namespace

float damage_dealt(float damage, float strength, float defence) {
    constexpr float even = 100, least = 10;
    return damage * std::max(even + strength, least) / std::max(even + defence, least);
}

void strike(World& world, Blow blow) {
    constexpr std::size_t most_blows = 2 * most_entities;  // in a tick
    std::vector<Blow>& blows = world.combat.blows;
    if (!can_land(world, blow) || blows.size() >= most_blows) return;
    if (!blow.from && world.registry.valid(blow.source))
        blow.from = world.placement_of(blow.source).position;
    if (!blow.direct) {
        const Vitals* source = vitals_of(world, blow.source);
        const float strength = blow.source == world.player ? player_strength(world)
                               : source != nullptr         ? source->strength
                                                           : 0;
        const float defence = blow.target == world.player ? player_defence(world)
                                                          : vitals_of(world, blow.target)->defence;
        blow.damage = damage_dealt(blow.damage, strength, defence);
    }
    blows.push_back(std::move(blow));
}

void apply_blows(World& world, std::span<const Blow> blows) {
    for (const Blow& blow : blows) {
        if (can_land(world, blow)) land(world, blow);
    }
}

}  // namespace murk
