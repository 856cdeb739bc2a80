#include "game/combat/weapons.hpp"

#include "game/camera/camera.hpp"
#include "game/combat/steps.hpp"
#include "game/movement/walker.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

constexpr std::array<std::string_view, 3> activity_names{"none", "attack", "reload"};
constexpr int press_memory = 12;  // ticks

void begin_activity(WeaponState& state, WeaponState::Activity activity, const Weapon& weapon) {
    state.activity = activity;
    state.weapon = weapon.name;
    state.ticks = state.attack_wanted = state.magic_wanted = 0;
    state.connected = false;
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

bool begin_reload(World& world, WeaponState& state, const Weapon& weapon) {
    if (rounds_to_load(world, weapon.name) <= 0) return false;
    begin_activity(state, WeaponState::Activity::Reload, weapon);
    world.play_sound("reload");
    return true;
}

bool draws_on_power(const World& world, const Weapon& weapon) {
    return !weapon.shoots && !weapon.spell && !is_third_person(world);
}

void begin_attack(World& world, WeaponState& state, const Weapon& weapon) {
    state.attack_wanted = state.magic_wanted = 0;
    if (!has_round(world, weapon) && begin_reload(world, state, weapon)) return;
    if (!can_pay_for(world, weapon))
        return world.play_sound(has_round(world, weapon) ? "refuse" : "empty");
    begin_activity(state, WeaponState::Activity::Attack, weapon);
    state.power =
        draws_on_power(world, weapon) ? std::exchange(world.progress.character.power, 0) : 1;
}

void advance_activity(World& world, WeaponState& state, const Weapon& weapon) {
    ++state.ticks;
    if (state.activity == WeaponState::Activity::Attack) {
        // A blade's sound starts before it strikes.
        const int lead = weapon.shoots ? 0 : 6;
        if (state.ticks == std::max(striking_tick(weapon) - lead, 1))
            world.play_sound(weapon.sound, std::nullopt, 0.5f + state.power / 2);
        if (state.ticks == striking_tick(weapon) && can_pay_for(world, weapon)) {
            pay_for(world, weapon);
            state.connected = attack_with(world, weapon, state.power);
        }
    }
    if (state.ticks < activity_ticks(state, weapon)) return;
    if (state.activity == WeaponState::Activity::Reload) reload(world, weapon.name);
    state.activity = WeaponState::Activity::None;
}

void refill_power(World& world, const WeaponState& state) {
    const Weapon* used = weapon_in_use(world);
    if (used != nullptr && draws_on_power(world, *used) && state.ticks < striking_tick(*used))
        return;
    const Weapon* weapon = equipped_weapon(world);
    const float seconds = weapon != nullptr ? std::max(weapon->recharge, tick_seconds) : 1;
    float& power = world.progress.character.power;
    power = std::min(power + tick_seconds / seconds, 1.0f);
}

void hold_aim(World& world, const Input& input, WeaponState& state) {
    Walker& walker = world.player_walker();
    constexpr float share_of_turn_speed = 0.8f;
    const float by_hand = input.now.look.x - input.axes().x * share_of_turn_speed *
                                                 world.settings.controls.turn_speed * tick_seconds;
    walker.yaw = wrap_degrees(walker.yaw + by_hand);
    const int height = input.pressed(Action::Forward) ? 1
                       : input.pressed(Action::Back)  ? -1
                       : input.axes().y * static_cast<float>(state.aim_height) > 0.3f
                           ? state.aim_height
                           : 0;
    if (input.before.holds(Action::Aim) && std::exchange(state.aim_height, height) != height)
        state.mark = no_entity;
    // A hand that rests on the mouse, or a key that is still down from walking, is not aiming.
    constexpr float nudge = 1;  // degrees
    state.aims_by_hand |= std::abs(input.now.look.x) > nudge || input.pressed(Action::Left) ||
                          input.pressed(Action::Right);
    if (state.aims_by_hand) return;

    if (!is_in_sight(world, state.mark)) state.mark = nearest_enemy_in_sight(world);
    if (state.mark == no_entity) return;
    constexpr float fastest_turn = 14;  // degrees a tick
    turn_walker(walker, yaw_of(body_of(world, state.mark).feet - walker.mover.position),
                fastest_turn);
}

void update_stance(World& world, const Input& input, WeaponState& state) {
    const bool armed = equipped_weapon(world) != nullptr || equipped_spell(world) != nullptr;
    state.aiming = armed && is_third_person(world) && input.held(Action::Aim);
    if (state.aiming && !is_following(world)) return hold_aim(world, input, state);
    state.aims_by_hand = false;
    state.aim_height = 0;
    state.mark = no_entity;
}

void handle_keys(World& world, const Input& input, WeaponState& state) {
    const Weapon* weapon = equipped_weapon(world);
    const Weapon* spell = equipped_spell(world);
    const bool ready = state.aiming || !is_third_person(world);
    const auto repeats = [&](const Weapon& used, Action key) {
        return used.automatic && input.held(key) && can_pay_for(world, used);
    };
    if (spell != nullptr && (state.magic_wanted > 0 || repeats(*spell, Action::Magic)))
        return begin_attack(world, state, *spell);
    if (weapon == nullptr) return;
    if (input.pressed(Action::Reload) && begin_reload(world, state, *weapon)) return;
    if (ready && (state.attack_wanted > 0 || repeats(*weapon, Action::Attack)))
        begin_attack(world, state, *weapon);
}

}  // namespace

const Weapon* weapon_in_use(const World& world) {
    const WeaponState& state = world.weapon_state;
    if (state.activity == WeaponState::Activity::None ||
        !is_equipped(world.progress.inventory, state.weapon))
        return nullptr;
    return find_weapon(world, state.weapon);
}

int striking_tick(const Weapon& weapon) {
    return std::max(whole_ticks(weapon.wind_up), 1);
}

int activity_ticks(const WeaponState& state, const Weapon& weapon) {
    return state.activity == WeaponState::Activity::Reload
               ? std::max(whole_ticks(weapon.reload_seconds), 1)
               : striking_tick(weapon) + whole_ticks(weapon.recovery);
}

bool tick_weapon(World& world, const Input& input) {
    WeaponState& state = world.weapon_state;
    refill_power(world, state);
    const bool outside = is_third_person(world);
    if (outside && world.progress.character.stagger > 0) {
        world.weapon_state = {};
        return true;
    }
    state.attack_wanted =
        input.pressed(Action::Attack) ? press_memory : std::max(state.attack_wanted - 1, 0);
    state.magic_wanted =
        input.pressed(Action::Magic) ? press_memory : std::max(state.magic_wanted - 1, 0);
    update_stance(world, input, state);

    if (weapon_in_use(world) == nullptr) {
        state.activity = WeaponState::Activity::None;
        handle_keys(world, input, state);
    }
    if (const Weapon* weapon = weapon_in_use(world)) advance_activity(world, state, *weapon);
    const bool stands_to_aim = state.aiming && !is_following(world);
    return outside && (stands_to_aim || state.activity != WeaponState::Activity::None);
}

void serialize_weapon_state(Archive archive, World& world) {
    WeaponState& state = world.weapon_state;
    serialize_enum(archive, "deed", state.activity, activity_names);
    archive("weapon", state.weapon);
    archive("ticks", state.ticks, 0, 1'000'000);
    archive("power", state.power, 0, 1);
    archive("attack_wanted", state.attack_wanted, 0, press_memory);
    archive("magic_wanted", state.magic_wanted, 0, press_memory);
    archive("aiming", state.aiming);
    archive("aims_by_hand", state.aims_by_hand);
    if (archive.is_reading() || state.aim_height != 0)
        archive("aim_height", state.aim_height, -1, 1);
    serialize_entity(archive, "mark", world, state.mark);
}

}  // namespace murk
