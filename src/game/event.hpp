#pragma once

#include <string>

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
    };

    Kind kind;
    Entity entity = no_entity;
    std::string text;
};

}  // namespace murk
