#include "game/things/heroes.hpp"

#include "game/combat/vitals.hpp"
#include "game/sheets/catalogue.hpp"
#include "game/things/edits.hpp"

namespace murk {

void switch_hero(World& world, const std::string& name) {
    Progress& progress = world.progress;
    Character& character = progress.character;
    Inventory& inventory = progress.inventory;
    if (name == character.hero) return;
    IdleHero next{new_character(world.content)};
    if (const auto known = progress.idle_heroes.find(name); known != progress.idle_heroes.end()) {
        next = std::move(known->second);
        progress.idle_heroes.erase(known);
    } else {
        if (!name.empty()) (void)world.content.get<Model>(name);
        next.character.model = name;
    }
    // What was aimed at one hero must not land on the other.
    release_player(world);
    std::erase_if(world.combat.blows,
                  [&](const Blow& blow) { return blow.target == world.player; });
    world.weapon_state = {};
    next.character.hero = name;
    next.character.last_level = character.last_level;
    next.character.stagger_seconds = character.stagger_seconds;
    if (!character.model) character.model = "";
    progress.idle_heroes[character.hero] = {character, inventory.carried, inventory.equipped};

    character = std::move(next.character);
    // The maker may have changed the items since this hero was saved.
    inventory.carried = std::move(next.carried);
    std::erase_if(inventory.carried, [&](const Stack& stack) {
        return inventory.catalogue->find(stack.item) == nullptr || stack.count <= 0 ||
               stack.count > most_items;
    });
    inventory.equipped.clear();
    for (const auto& [slot, item] : next.equipped) equip_item(inventory, item);
    dress_hero(world);
}

void set_hero_model(World& world, const std::string& name) {
    set_model(world, world.player, name);
    world.progress.character.model = name;
}

void dress_hero(World& world) {
    const Character& character = world.progress.character;
    if (!character.model) return;
    // They are changed in place, since a pointer to a weapon lasts as long as the world.
    for (auto& [item, weapon] : read_weapons(world.content, character.hero))
        world.weapons.at(item) = std::move(weapon);
    const bool is_there = world.content.find<Model>(*character.model) != nullptr;
    set_model(world, world.player, is_there ? *character.model : "");
}

}  // namespace murk
