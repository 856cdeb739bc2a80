#include "game/weapon/arms.hpp"

#include "game/combat/fray.hpp"
#include "game/progress.hpp"
#include "game/save/references.hpp"
#include "game/ticks.hpp"
#include "game/walk/player.hpp"
#include "game/walk/turning.hpp"
#include "game/walk/walker.hpp"
#include "game/weapon/attack.hpp"

namespace murk {
namespace {

constexpr std::array<std::string_view, 3> deed_names{"none", "attack", "reload"};
constexpr int press_memory = 12;  // ticks

void begin_deed(Arms& arms, Arms::Deed deed, const Weapon& weapon) {
    arms.deed = deed;
    arms.weapon = weapon.name;
    arms.ticks = arms.attack_wanted = arms.magic_wanted = 0;
    arms.connected = false;
}

bool can_pay_for(const World& world, const Weapon& weapon) {
    return has_round(world, weapon) && world.progress.character.magic >= weapon.magic_cost;
}

void pay_for(World& world, const Weapon& weapon) {
    Character& character = world.progress.character;
    character.magic -= weapon.magic_cost;
    if (weapon.magazine > 0) {
        const int left = rounds_loaded(world, weapon.name) - 1;
        character.magazines[weapon.name] = left;
    } else if (!weapon.ammo.empty()) {
        take_items(world.progress.inventory, weapon.ammo);
    }
}

bool begin_reload(World& world, Arms& arms, const Weapon& weapon) {
    if (rounds_to_load(world, weapon.name) <= 0) return false;
    begin_deed(arms, Arms::Deed::Reload, weapon);
    world.play_sound("reload", std::nullopt);
    return true;
}

bool draws_on_power(const World& world, const Weapon& weapon) {
    return !weapon.shoots && !weapon.spell && !is_seen_from_outside(world);
}

void begin_attack(World& world, Arms& arms, const Weapon& weapon) {
    arms.attack_wanted = arms.magic_wanted = 0;
    if (!has_round(world, weapon) && begin_reload(world, arms, weapon)) return;
    if (!can_pay_for(world, weapon))
        return world.play_sound(has_round(world, weapon) ? "refuse" : "empty", std::nullopt);
    begin_deed(arms, Arms::Deed::Attack, weapon);
    arms.power =
        draws_on_power(world, weapon) ? std::exchange(world.progress.character.power, 0) : 1;
}

void carry_on(World& world, Arms& arms, const Weapon& weapon) {
    ++arms.ticks;
    if (arms.deed == Arms::Deed::Attack) {
        // A blade's sound starts before it strikes.
        const int lead = weapon.shoots ? 0 : 6;
        if (arms.ticks == std::max(striking_tick(weapon) - lead, 1))
            world.play_sound(weapon.sound, std::nullopt, 0.5f + arms.power / 2);
        if (arms.ticks == striking_tick(weapon) && can_pay_for(world, weapon)) {
            pay_for(world, weapon);
            arms.connected = attack_with(world, weapon, arms.power);
        }
    }
    if (arms.ticks < deed_ticks(arms, weapon)) return;
    if (arms.deed == Arms::Deed::Reload) reload(world, weapon.name);
    arms.deed = Arms::Deed::None;
}

void refill_power(World& world, const Arms& arms) {
    const Weapon* used = weapon_in_use(world);
    if (used != nullptr && draws_on_power(world, *used) && arms.ticks < striking_tick(*used))
        return;
    const Weapon* weapon = equipped_weapon(world);
    const float seconds = weapon != nullptr ? std::max(weapon->recharge, tick_seconds) : 1;
    float& power = world.progress.character.power;
    power = std::min(power + tick_seconds / seconds, 1.0f);
}

void hold_aim(World& world, const Input& input, Arms& arms) {
    Walker& walker = world.registry.get<Walker>(world.player);
    constexpr float share_of_turn_speed = 0.8f;
    const float by_hand = input.now.look.x - input.axes().x * share_of_turn_speed *
                                                 world.settings.controls.turn_speed * tick_seconds;
    walker.yaw = wrap_degrees(walker.yaw + by_hand);
    // A hand that rests on the mouse, or a key that is still down from walking, is not aiming.
    constexpr float nudge = 1;  // degrees
    arms.aims_by_hand |= std::abs(input.now.look.x) > nudge || input.pressed(Action::Left) ||
                         input.pressed(Action::Right);
    if (arms.aims_by_hand) return;

    if (!is_in_sight(world, arms.mark)) arms.mark = nearest_enemy_in_sight(world);
    if (arms.mark == no_entity) return;
    constexpr float fastest_turn = 14;  // degrees a tick
    turn_walker(walker, yaw_of(body_of(world, arms.mark).feet - walker.mover.position),
                fastest_turn);
}

void take_stance(World& world, const Input& input, Arms& arms) {
    const bool armed = equipped_weapon(world) != nullptr || equipped_spell(world) != nullptr;
    arms.aiming = armed && is_seen_from_outside(world) && input.held(Action::Aim);
    if (arms.aiming) return hold_aim(world, input, arms);
    arms.aims_by_hand = false;
    arms.mark = no_entity;
}

void answer_keys(World& world, const Input& input, Arms& arms) {
    const Weapon* weapon = equipped_weapon(world);
    const Weapon* spell = equipped_spell(world);
    const bool ready = arms.aiming || !is_seen_from_outside(world);
    const auto repeats = [&](const Weapon& used, Action key) {
        return used.automatic && input.held(key) && can_pay_for(world, used);
    };
    if (spell != nullptr && (arms.magic_wanted > 0 || repeats(*spell, Action::Magic)))
        return begin_attack(world, arms, *spell);
    if (weapon == nullptr) return;
    if (input.pressed(Action::Reload) && begin_reload(world, arms, *weapon)) return;
    if (ready && (arms.attack_wanted > 0 || repeats(*weapon, Action::Attack)))
        begin_attack(world, arms, *weapon);
}

}  // namespace

void add_arms(World& world) {
    add_armoury(world);
    world.registry.ctx().emplace<Arms>();
}

const Arms& arms_of(const World& world) {
    return world.registry.ctx().get<Arms>();
}

const Weapon* weapon_in_use(const World& world) {
    const Arms& arms = arms_of(world);
    if (arms.deed == Arms::Deed::None || !is_equipped(world.progress.inventory, arms.weapon))
        return nullptr;
    return find_weapon(world, arms.weapon);
}

int striking_tick(const Weapon& weapon) {
    return std::max(whole_ticks(weapon.wind_up), 1);
}

int deed_ticks(const Arms& arms, const Weapon& weapon) {
    return arms.deed == Arms::Deed::Reload ? std::max(whole_ticks(weapon.reload_seconds), 1)
                                           : striking_tick(weapon) + whole_ticks(weapon.recovery);
}

bool use_arms(World& world, const Input& input) {
    Arms& arms = world.registry.ctx().get<Arms>();
    refill_power(world, arms);
    const bool outside = is_seen_from_outside(world);
    if (outside && world.progress.character.stagger > 0) {
        lower_arms(world);
        return true;
    }
    arms.attack_wanted =
        input.pressed(Action::Attack) ? press_memory : std::max(arms.attack_wanted - 1, 0);
    arms.magic_wanted =
        input.pressed(Action::Magic) ? press_memory : std::max(arms.magic_wanted - 1, 0);
    take_stance(world, input, arms);

    if (weapon_in_use(world) == nullptr) {
        arms.deed = Arms::Deed::None;
        answer_keys(world, input, arms);
    }
    if (const Weapon* weapon = weapon_in_use(world)) carry_on(world, arms, *weapon);
    return outside && (arms.aiming || arms.deed != Arms::Deed::None);
}

void lower_arms(World& world) {
    world.registry.ctx().get<Arms>() = {};
}

void keep_arms(Ledger ledger, World& world) {
    Arms& arms = world.registry.ctx().get<Arms>();
    keep_named(ledger, "deed", arms.deed, deed_names);
    ledger("weapon", arms.weapon);
    ledger("ticks", arms.ticks);
    ledger("power", arms.power);
    ledger("attack_wanted", arms.attack_wanted);
    ledger("magic_wanted", arms.magic_wanted);
    ledger("aiming", arms.aiming);
    ledger("aims_by_hand", arms.aims_by_hand);
    keep_entity(ledger, "mark", world, arms.mark);
    constexpr int longest = 1'000'000;
    arms.ticks = std::clamp(arms.ticks, 0, longest);
    arms.power = std::clamp(arms.power, 0.0f, 1.0f);
    arms.attack_wanted = std::clamp(arms.attack_wanted, 0, press_memory);
    arms.magic_wanted = std::clamp(arms.magic_wanted, 0, press_memory);
}

}  // namespace murk
