// The state that the player takes from level to level.
#pragma once

#include "game/progress/character.hpp"
#include "game/progress/inventory.hpp"
#include "game/progress/story.hpp"

namespace murk {

/// A hero who is not being played.
struct IdleHero {
    Character character;
    ItemStacks carried;
    std::map<std::string, std::string, std::less<>> equipped;
};

inline void serialize(Archive archive, IdleHero& hero) {
    archive("character", hero.character);
    archive("carried", hero.carried);
    archive("equipped", hero.equipped);
}

struct Progress {
    explicit Progress(const Content& content)
        : character(new_character(content)), inventory(new_inventory(content)) {}

    Character character;
    Inventory inventory;
    Story story;
    std::map<std::string, IdleHero> idle_heroes;  // by `Character::hero`
    /// While the game is the title screen's backdrop, the player cannot be hurt or leave.
    bool behind_title = false;
};

}  // namespace murk
