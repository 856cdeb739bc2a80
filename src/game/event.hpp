#pragma once

#include <string>

#include "asset/properties.hpp"
#include "game/entity.hpp"

namespace murk {

/// Something that happened in a tick. Events are delivered after it, when no system is running.
struct Event {
    enum class Kind {
        Spawned,
        Used,
        Entered,  // the player, into the entity's volume
        Left,
        Frame,      // the entity's clip passed the event named in `text`
        Captioned,  // `text` belongs on screen for a moment: "It is locked."
        Said,       // `text` belongs in the dialogue box
        Opened,     // `text` names a screen for the entity: "save", "chest", "trade", "code"
        Read,       // `text` names an item whose note belongs on screen
        Hooked,     // `text` names a hook of the entity's scripts, or else of the game's
    };

    Kind kind;
    Entity entity = no_entity;
    std::string text;
    std::optional<Value> detail;  // what a hook is given
};

}  // namespace murk
