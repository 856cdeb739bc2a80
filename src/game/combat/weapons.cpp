#include "game/combat/weapons.hpp"

namespace murk {

const Weapon* find_weapon(const World& world, std::string_view item) {
    const auto found = world.weapons.find(item);
    return found == world.weapons.end() ? nullptr : &found->second;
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
