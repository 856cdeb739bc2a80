// What the player takes from level to level.
#pragma once

#include "game/combat/character.hpp"
#include "game/inventory/inventory.hpp"
#include "game/story/story.hpp"

namespace murk {

struct Progress {
    explicit Progress(const Content& content)
        : character(new_character(content)), inventory(new_inventory(content)) {}

    Character character;
    Inventory inventory;
    Story story;
    /// This game is only the backdrop of the title screen, so the player cannot be hurt or leave.
    bool behind_title = false;
};

}  // namespace murk
