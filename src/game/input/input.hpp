// The input of one tick, which is all that the game learns of the outside world.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "core/tick.hpp"

namespace murk {

enum class Action : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    Run,
    Jump,
    Use,
    Attack,
    Aim,
    Magic,
    Inventory,
    Pause,
    Confirm,
    Cancel,
    Click,
    Noclip,
    Reload,
    Map,
    Crouch,
};

/// The names that recordings and scripts use, in the order of Action.
inline constexpr std::array<std::string_view, 19> action_names{
    "forward", "back",   "left",   "right",     "run",   "jump",    "use",
    "attack",  "aim",    "magic",  "inventory", "pause", "confirm", "cancel",
    "click",   "noclip", "reload", "map",       "crouch"};

/// The names of a game's own actions, which follow the engine's from `own_action(0)` on.
using OwnActions = std::span<const std::string>;

constexpr Action own_action(std::size_t index) {
    return static_cast<Action>(32 + index);
}

std::optional<Action> action_named(std::string_view name, OwnActions own = {});
std::vector<std::string> all_action_names(OwnActions own);

struct TickInput {
    std::uint64_t actions = 0;     // a bit for each Action that is held
    Vec2 move;                     // a stick: right and forward, each -1..1
    Vec2 look;                     // degrees of yaw and pitch this tick
    std::optional<IVec2> pointer;  // in interface pixels; set when the mouse moves or clicks

    [[nodiscard]] bool holds(Action action) const {
        return (actions >> static_cast<int>(action) & 1) != 0;
    }
    void hold(Action action) { actions |= 1ULL << static_cast<int>(action); }
    void release(Action action) { actions &= ~(1ULL << static_cast<int>(action)); }
    bool operator==(const TickInput&) const = default;
};

/// The input of this tick and the last, so that presses can be told from holds.
struct Input {
    TickInput now;
    TickInput before;

    [[nodiscard]] bool held(Action action) const { return now.holds(action); }
    /// Is true on the first tick of a hold. A stick pushed most of the way presses its direction.
    [[nodiscard]] bool pressed(Action action) const;
    /// Combines the stick and the four direction keys into right and forward, each -1..1.
    [[nodiscard]] Vec2 axes() const;
    /// Returns `axes`, shortened to a length of at most 1.
    [[nodiscard]] Vec2 movement() const;
};

}  // namespace murk
