#include "game/combat/combat.hpp"

#include "core/text.hpp"
#include "game/combat/fray.hpp"
#include "game/combat/rules.hpp"
#include "game/figure/lit.hpp"
#include "game/progress.hpp"
#include "game/sensation/sway.hpp"
#include "game/walk/walker.hpp"
#include "game/weapon/arms.hpp"

namespace murk {
namespace {

/// Ends any fight that was under way when the player last left this level.
void start_afresh_on_arrival(World& world) {
    std::string& last_level = world.progress.character.last_level;
    if (last_level == world.level->name) return;
    if (!last_level.empty()) {
        Fray& fray = fray_of(world);
        fray.flights.clear();
        fray.hold.reset();
        lower_arms(world);
        std::erase_if(fray.blows, [](const Blow& blow) { return blow.kind != "script"; });
    }
    last_level = world.level->name;
}

/// Blows never land behind the title, but a script can still set health and poison.
void keep_well_behind_title(Progress& progress) {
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
    if (character.dying == 2) world.play_sound("death", std::nullopt);
    if (character.dying == game_over_ticks)
        world.events.push_back({Event::Kind::Opened, world.player, "game_over"});
}

void sound_heartbeat(World& world) {
    constexpr std::uint64_t beat_ticks = 66;
    if (world.ticks % beat_ticks == 0 && world.progress.character.alive() &&
        player_condition(world) == Condition::Danger)
        world.play_sound("heartbeat", std::nullopt, 0.7f);
}

void hurt_by_falling(World& world) {
    const PlayerRules& rules = player_rules(world);
    const Walker& walker = world.registry.get<Walker>(world.player);
    const float speed = walker.mover.landing_speed;
    if (!rules.fights || speed <= 0 || walker.settings.gravity <= 0 ||
        world.registry.any_of<Rider, Noclip>(world.player))
        return;
    const float height = speed * speed / (2 * walker.settings.gravity);
    const float damage = (height - rules.safe_fall) * rules.fall_damage;
    if (damage <= 0 || lower_case(world.surface_of(walker.mover.ground)) == "water") return;
    world.play_sound("fall", std::nullopt);
    strike(world, {.target = world.player, .damage = damage, .kind = "fall", .direct = true});
}

}  // namespace

void add_combat(World& world, Entity player) {
    world.registry.ctx().emplace<Fray>();
    add_arms(world);
    // The probe lights the weapon in the player's hand.
    if (world.registry.ctx().emplace<PlayerRules>(world.content).fights)
        world.registry.emplace<Lit>(player, up * (world.settings.player.height * 0.7f));
}

Input begin_combat(World& world, const Input& input) {
    start_afresh_on_arrival(world);
    keep_well_behind_title(world.progress);
    Fray& fray = fray_of(world);
    fray.landing.swap(fray.blows);
    fray.blows.clear();
    tick_vitals(world);
    land_blows(world, fray.landing);
    announce_deaths(world);
    tick_dying(world);
    struggle(world, input);

    const bool helpless = !world.progress.character.alive() || player_holder(world) != no_entity;
    if (helpless) lower_arms(world);
    const bool stands = helpless || use_arms(world, input);
    fray.noises_heard.swap(fray.noises_made);
    fray.noises_made.clear();
    return stands ? Input{} : input;
}

void tick_combat(World& world) {
    fly_projectiles(world);
    hurt_by_falling(world);
    sound_heartbeat(world);
    tick_sway(world);
    if (world.progress.character.alive())
        restore_magic(world, player_rules(world).magic_recovery * tick_seconds);
}

void carry_blows_over(World& left, World& entered) {
    for (Blow& blow : std::exchange(queued_blows(left), {})) {
        const bool follows = blow.target == left.player && blow.kind == "script";
        if (follows) {
            blow.target = entered.player;
            blow.source = no_entity;
            blow.from.reset();
        }
        queued_blows(follows ? entered : left).push_back(std::move(blow));
    }
}

void keep_combat(Ledger ledger, World& world, Entity entity) {
    if (entity == world.player) return;
    if (!ledger.is_reading() && !world.registry.all_of<Vitals>(entity)) return;
    if (const std::optional<Ledger> entry = ledger.entry("vitals"))
        keep(*entry, world.registry.get_or_emplace<Vitals>(entity));
    if (ledger.is_reading() && vitals_of(world, entity) != nullptr && !is_alive(world, entity))
        world.collision.remove_actor(owner_of(entity));
}

void keep_combat(Ledger ledger, World& world) {
    if (const std::optional<Ledger> entry = ledger.entry("fray"))
        keep(*entry, world, fray_of(world));
    if (const std::optional<Ledger> entry = ledger.entry("arms")) keep_arms(*entry, world);
}

}  // namespace murk
