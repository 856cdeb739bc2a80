#include "game/combat/steps.hpp"
#include "game/movement/walker.hpp"

namespace murk {
namespace {

bool struggles(const Input& input) {
    constexpr std::array keys{Action::Forward, Action::Back, Action::Left, Action::Right,
                              Action::Run,     Action::Jump, Action::Use,  Action::Attack,
                              Action::Aim,     Action::Magic};
    return std::ranges::any_of(keys, [&](Action key) { return input.pressed(key); });
}

void throw_off(World& world, Entity holder) {
    constexpr float shove = 0.9f, reeling = 1.2f;  // metres and seconds
    strike(world, {.target = holder,
                   .source = world.player,
                   .knock_back = shove,
                   .kind = "shove",
                   .direct = true});
    Vitals& vitals = *vitals_of(world, holder);
    vitals.stagger = whole_ticks(std::max(vitals.stagger_seconds, reeling));
}

}  // namespace

Entity player_holder(const World& world) {
    const std::optional<Grab>& grab = world.combat.grab;
    return grab && world.registry.valid(grab->holder) ? grab->holder : no_entity;
}

void release_player(World& world) {
    if (!std::exchange(world.combat.grab, std::nullopt)) return;
    world.progress.character.invulnerable = whole_ticks(2 * world.player_rules.invulnerable);
}

void struggle(World& world, const Input& input) {
    std::optional<Grab>& held = world.combat.grab;
    if (!held) return;
    Grab& grab = *held;
    if (!is_alive(world, grab.holder) || vitals_of(world, grab.holder)->stagger > 0 ||
        !world.progress.character.alive())
        return release_player(world);

    Walker& walker = world.player_walker();
    const ActorShape holder = body_of(world, grab.holder);
    const Vec3 offset = holder.feet - walker.mover.position;
    constexpr float longest_arm = 5;  // metres; a script may have moved either of them
    if (glm::length(offset) > holder.radius + longest_arm) return release_player(world);
    constexpr float fastest_turn = 12;  // degrees a tick
    turn_walker(walker, yaw_of(offset), fastest_turn);

    if (struggles(input)) ++grab.presses;
    if (++grab.ticks % ticks_a_second == 0) {
        strike(world, {.target = world.player,
                       .source = grab.holder,
                       .damage = grab.grip.damage,
                       .kind = "grab",
                       .direct = true});
    }
    const bool broke_free = grab.presses >= grab.grip.presses;
    if (broke_free) throw_off(world, grab.holder);
    if (broke_free || grab.ticks >= whole_ticks(grab.grip.seconds)) release_player(world);
}

}  // namespace murk
