#pragma once

#include <string>

#include "asset/properties.hpp"
#include "frame/frame.hpp"
#include "game/base/entity.hpp"

namespace murk {

/// Something that happened in a tick. Events are delivered after it, when no system is running.
struct Event {
    enum class Kind {
        Spawned,
        Used,
        Entered,  // The player entered the entity's volume.
        Left,
        Frame,      // The entity's clip passed the event that `text` names.
        Captioned,  // `text` is a caption, such as "It is locked."
        Said,       // `text` is a line for the dialogue box.
        Opened,     // `text` names a screen for the entity: "save", "chest", "trade" or "code".
        Read,       // `text` names an item whose note is to be shown.
        Hooked,     // `text` names a hook of the entity's scripts, or else of the game's.
    };

    Kind kind;
    Entity entity = no_entity;
    std::string text;
    std::optional<Value> detail;  // the hook's argument
};

inline bool offers_save(const Event& event) {
    return event.kind == Event::Kind::Opened && event.text == "save";
}

}  // namespace murk
