// Chooses what Continue loads, so that a save that cannot be survived is not loaded for ever.
#pragma once

#include <set>

#include "game/game.hpp"
#include "game/save/save_slots.hpp"

namespace murk {

/// Is true if the player is about to die or be badly hurt, whatever they press after a load.
bool is_in_peril(const Game& game);

class ContinuePolicy {
public:
    struct Choice {
        int slot = 0;
        bool is_earlier = false;  // The newest save could not be survived.
        bool from_start = false;  // No save could, so the player goes to the first level's spawn.
    };

    void new_game() { *this = {}; }
    /// Call this whenever a save is loaded, however it was chosen.
    void loaded(const Game& game, const SaveLabel& label);
    /// Call this after each tick of play.
    void watch(const Game& game);

    /// Is empty if that playthrough has no save.
    [[nodiscard]] std::optional<Choice> choose(SaveSlots& saves, std::uint64_t playthrough) const;
    /// Call this after Continue has loaded. It helps a player who died soon after the last load.
    void help(Game& game) const;

private:
    struct Life {
        std::uint64_t serial = 0;  // of the save that it began with
        std::uint64_t began = 0;   // the tick of play when it began
        bool poisoned = false;     // poisoned ever since the load
    };

    std::optional<Life> life_;
    int early_deaths_ = 0;           // in a row
    std::set<std::uint64_t> fatal_;  // serials of saves that could not be survived
};

}  // namespace murk
