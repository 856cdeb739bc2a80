// Adds saves that were made somewhere else.
#pragma once

#include "game/save/save_slots.hpp"

namespace murk {

struct OutsideSave {
    std::string name;  // of its file
    std::string bytes;
};

/// Puts each in an empty slot, so that no save is lost, and makes them the newest, in their own
/// order. Autosaves go after the game's `slots`. Gives a sentence on what became of each file.
std::vector<std::string> import_saves(SaveSlots& save_slots, int slots,
                                      const std::vector<OutsideSave>& files);

}  // namespace murk
