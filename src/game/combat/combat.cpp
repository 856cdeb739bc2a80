#include "game/combat/combat.hpp"

#include "core/text.hpp"
#include "game/combat/steps.hpp"
#include "game/combat/weapons.hpp"

namespace murk {
namespace {

/// Ends any fight that was under way when the player last left this level.
void reset_combat_on_arrival(World& world) {
    std::string& last_level = world.progress.character.last_level;
    if (last_level == world.level->name) return;
    if (!last_level.empty()) {
        CombatState& combat = world.combat;
        combat.projectiles.clear();
        combat.grab.reset();
        world.weapon_state = {};
        std::erase_if(combat.blows, [](const Blow& blow) { return blow.kind != "script"; });
    }
    last_level = world.level->name;
}

/// Blows never land behind the title, but a script can still set health and poison.
void protect_behind_title(Progress& progress) {
    if (!progress.behind_title) return;
    progress.character.health = progress.character.max_health;
    progress.character.poisoned = 0;
}

void tick_dying(World& world) {
    Character& character = world.progress.character;
    const bool scene_plays_on =
        character.dying == game_over_ticks - 1 && world.progress.story.holds_player;
    if (scene_plays_on && !character.alive()) return;
    character.dying = character.alive() ? 0 : std::min(character.dying + 1, game_over_ticks + 1);
    // The sound waits a tick, which gives the `die` hook a chance to heal.
    if (character.dying == 2) world.play_sound("death");
    if (character.dying == game_over_ticks)
        world.events.push_back({Event::Kind::Opened, world.player, "game_over"});
}

void play_heartbeat(World& world) {
    constexpr std::uint64_t beat_ticks = 66;
    if (world.ticks % beat_ticks == 0 && world.progress.character.alive() &&
        player_condition(world) == HealthState::Danger)
        world.play_sound("heartbeat", std::nullopt, 0.7f);
}

void apply_fall_damage(World& world) {
    const PlayerRules& rules = world.player_rules;
    const Walker& walker = world.player_walker();
    const float speed = walker.mover.landing_speed;
    if (!rules.fights || speed <= 0 || walker.settings.gravity <= 0 ||
        world.registry.any_of<Rider, Noclip>(world.player))
        return;
    const float height = speed * speed / (2 * walker.settings.gravity);
    const float damage = (height - rules.safe_fall) * rules.fall_damage;
    if (damage <= 0 || lower_case(world.surface_of(walker.mover.ground)) == "water") return;
    world.play_sound("fall");
    strike(world, {.target = world.player, .damage = damage, .kind = "fall", .direct = true});
}

}  // namespace

Input begin_combat(World& world, const Input& input) {
    reset_combat_on_arrival(world);
    protect_behind_title(world.progress);
    CombatState& combat = world.combat;
    combat.landing.swap(combat.blows);
    combat.blows.clear();
    tick_vitals(world);
    apply_blows(world, combat.landing);
    announce_deaths(world);
    tick_dying(world);
    struggle(world, input);

    const bool helpless = !world.progress.character.alive() || player_holder(world) != no_entity;
    if (helpless) world.weapon_state = {};
    const bool stands = helpless || tick_weapon(world, input);
    combat.noises_heard.swap(combat.noises_made);
    combat.noises_made.clear();
    return stands ? Input{} : input;
}

void tick_combat(World& world) {
    tick_projectiles(world);
    apply_fall_damage(world);
    play_heartbeat(world);

    if (world.progress.character.alive())
        restore_magic(world, world.player_rules.magic_recovery * tick_seconds);
}

void transfer_blows(World& left, World& entered) {
    for (Blow& blow : std::exchange(left.combat.blows, {})) {
        const bool follows = blow.target == left.player && blow.kind == "script";
        if (follows) {
            blow.target = entered.player;
            blow.source = no_entity;
            blow.from.reset();
        }
        (follows ? entered : left).combat.blows.push_back(std::move(blow));
    }
}

}  // namespace murk
