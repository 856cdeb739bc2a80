// Chooses what Continue loads, so that a save that cannot be survived is not loaded for ever.
#pragma once

#include <set>

#include "game/game.hpp"
#include "game/shelf/shelf.hpp"

namespace murk {

/// Whether the player is about to die or be badly hurt, whatever they press after a load.
bool is_in_peril(const Game& game);

class Retries {
public:
    struct Choice {
        int slot = 0;
        bool is_earlier = false;  // than the newest, which could not be survived
        bool from_start = false;  // none could, so the player goes to the first level's spawn
    };

    void new_game() { *this = {}; }
    /// Call as a save is loaded, however it was chosen.
    void loaded(const Game& game, const SaveLabel& label);
    /// Call after each tick of play.
    void watch(const Game& game);

    /// Empty if that playthrough has no save.
    [[nodiscard]] std::optional<Choice> choose(SaveShelf& shelf, std::uint64_t playthrough) const;
    /// Call after Continue has loaded. It helps a player who died soon after the last load.
    void help(Game& game) const;

private:
    struct Life {
        std::uint64_t serial = 0;  // of the save that it began with
        std::uint64_t began = 0;   // ticks of play
        bool poisoned = false;     // ever since
    };

    std::optional<Life> life_;
    int early_deaths_ = 0;           // in a row
    std::set<std::uint64_t> fatal_;  // serials
};

}  // namespace murk
