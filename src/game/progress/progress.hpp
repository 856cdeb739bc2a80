// The state that the player takes from level to level.
#pragma once

#include "game/progress/character.hpp"
#include "game/progress/inventory.hpp"
#include "game/progress/story.hpp"

namespace murk {

struct Progress {
    explicit Progress(const Content& content)
        : character(new_character(content)), inventory(new_inventory(content)) {}

    Character character;
    Inventory inventory;
    Story story;
    /// While the game is the title screen's backdrop, the player cannot be hurt or leave.
    bool behind_title = false;
};

}  // namespace murk
