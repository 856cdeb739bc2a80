// The recording that plays when the title screen is left alone.
#pragma once

#include "game/save/save_slots.hpp"
#include "player/playback.hpp"

namespace murk {

struct Demo {
    /// Throws a ContentError if the game has no such recording, or it cannot be read.
    Demo(const Content& content, const std::string& name, const Preferences& players);

    /// Returns services that keep the demo's saves and options apart from the player's.
    Services services() { return {&saves, &preferences}; }

    Preferences preferences;
    InputPlayback playback;
    SaveSlots saves;
};

/// Is true if a key or button has just gone down, or the stick has been pushed.
bool interrupts_demo(const Input& input);

}  // namespace murk
