#include "game/weapon/weapon.hpp"

#include "asset/equipment_slots.hpp"
#include "game/progress.hpp"

namespace murk {
namespace {

struct Armoury {
    std::map<std::string, Weapon, std::less<>> weapons;
};

bool is_weapon(const Properties& sheet) {
    const std::string slot = equipment_slot_of(sheet);
    return slot == "weapon" || slot == "spell";
}

}  // namespace

Weapon::Weapon(std::string_view item, const Properties& sheet) : name(item) {
    const auto number = [&](std::string_view key, float usual) {
        return get_number(sheet, key, usual);
    };
    spell = get_text(sheet, "slot") == "spell";
    automatic = get_bool(sheet, "automatic", false);
    self_heal = number("self_heal", 0);
    damage = number("damage", self_heal > 0 ? 0 : 10);
    ammo = get_text(sheet, "ammo");
    magazine = static_cast<int>(number("magazine", 0));
    projectile = get_text(sheet, "projectile");
    effect = get_text(sheet, "effect", spell && projectile.empty() && damage > 0 ? "fire" : "");
    shoots = !ammo.empty() || magazine > 0 || !projectile.empty() || !effect.empty();

    reach = number("reach", shoots ? 40 : 1.8f);
    arc = number("arc", 70);
    wind_up = number("wind_up", spell ? 0.4f : shoots ? 0 : 0.3f);
    recovery = number("recovery", 0.45f);
    recharge = number("recharge", 1.3f);
    knock_back = number("knock_back", 0.4f);
    poison = number("poison", 0);
    noise = number("noise", shoots && !spell ? 12 : 5);
    magic_cost = number("magic_cost", 0);
    reload_seconds = number("reload_seconds", 1.2f);
    projectile_speed = number("projectile_speed", effect.empty() ? 30 : 12);
    projectile_gravity = number("projectile_gravity", 0);

    const std::string model = spell ? "" : get_text(sheet, "model");
    held = get_text(sheet, "held", model);
    carried = get_text(sheet, "carried", model);
    hand = get_text(sheet, "hand");
    sound = get_text(sheet, "attack_sound", spell ? "cast" : shoots ? "shoot" : "swing");
}

void add_armoury(World& world) {
    Armoury& armoury = world.registry.ctx().emplace<Armoury>();
    for (const auto& [item, sheet] : world.content.info().items) {
        if (!is_weapon(sheet)) continue;
        Weapon& weapon = armoury.weapons.try_emplace(item, item, sheet).first->second;
        weapon.held_empty = weapon.held + "_empty";
        if (!world.content.pack().has(asset_entry<Model>(weapon.held_empty)))
            weapon.held_empty = weapon.held;
    }
}

const Weapon* find_weapon(const World& world, std::string_view item) {
    const auto& weapons = world.registry.ctx().get<Armoury>().weapons;
    const auto found = weapons.find(item);
    return found == weapons.end() ? nullptr : &found->second;
}

const Weapon* equipped_weapon(const World& world) {
    return find_weapon(world, equipped_in(world.progress.inventory, "weapon"));
}

const Weapon* equipped_spell(const World& world) {
    return find_weapon(world, equipped_in(world.progress.inventory, "spell"));
}

int rounds_loaded(const World& world, std::string_view item) {
    const Weapon* weapon = find_weapon(world, item);
    const auto& magazines = world.progress.character.magazines;
    const auto found = magazines.find(item);
    if (weapon == nullptr || found == magazines.end()) return 0;
    return std::min(found->second, weapon->magazine);
}

bool has_round(const World& world, const Weapon& weapon) {
    if (weapon.magazine > 0) return rounds_loaded(world, weapon.name) > 0;
    return weapon.ammo.empty() || count_of(world.progress.inventory, weapon.ammo) > 0;
}

int rounds_to_load(const World& world, std::string_view item) {
    const Weapon* weapon = find_weapon(world, item);
    if (weapon == nullptr) return 0;
    const int room = weapon->magazine - rounds_loaded(world, item);
    if (weapon->ammo.empty()) return room;
    return std::min(room, count_of(world.progress.inventory, weapon->ammo));
}

bool reload(World& world, std::string_view item) {
    const int rounds = rounds_to_load(world, item);
    if (rounds <= 0) return false;
    const Weapon& weapon = *find_weapon(world, item);
    if (!weapon.ammo.empty()) take_items(world.progress.inventory, weapon.ammo, rounds);
    const int loaded = rounds_loaded(world, item) + rounds;
    world.progress.character.magazines[weapon.name] = loaded;
    return true;
}

}  // namespace murk
