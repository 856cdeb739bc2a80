// The recording that plays when the title screen is left alone.
#pragma once

#include "game/input/recording.hpp"
#include "game/save/save_slots.hpp"
#include "ui/interface.hpp"
#include "ui/preferences/preferences.hpp"

namespace murk {

class Demo {
public:
    /// Throws a ContentError if the game has no such recording, or it cannot be read.
    Demo(const Content& content, const std::string& name, const Preferences& players);

    /// Returns services that keep the demo's saves and options apart from the player's.
    Services services() { return {&saves_, &preferences_}; }

    /// Is empty once the demo is over. It also applies the recording's changes of option.
    std::optional<TickInput> next_input(Interface& interface);

private:
    Recording recording_;
    std::size_t run_ = 0;
    std::uint32_t ticks_ = 0;  // already played of that run
    SaveSlots saves_;
    Preferences preferences_;
};

/// Sets the options that the recording begins with, since a game's first tick depends on them.
void prefer_as_recorded(Preferences& preferences, const Recording& recording);

/// Is true if a key or button has just gone down, or the stick has been pushed.
bool interrupts_demo(const Input& input);

}  // namespace murk
