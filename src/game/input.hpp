// All that the game ever learns of the outside world.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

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
};

/// As recordings and scripts spell them, in the order of Action.
inline constexpr std::array<std::string_view, 18> action_names{
    "forward", "back",      "left",  "right",   "run",    "jump",  "use",    "attack", "aim",
    "magic",   "inventory", "pause", "confirm", "cancel", "click", "noclip", "reload", "map"};

std::optional<Action> action_named(std::string_view name);

struct TickInput {
    std::uint32_t actions = 0;     // a bit for each Action that is held
    Vec2 move;                     // a stick: right and forward, each -1..1
    Vec2 look;                     // degrees of yaw and pitch this tick
    std::optional<IVec2> pointer;  // on the interface's grid; given when the mouse moves or clicks

    [[nodiscard]] bool holds(Action action) const {
        return (actions >> static_cast<int>(action) & 1) != 0;
    }
    void hold(Action action) { actions |= 1U << static_cast<int>(action); }
    bool operator==(const TickInput&) const = default;
};

/// This tick's input, seen against the last tick's.
struct Input {
    TickInput now;
    TickInput before;

    [[nodiscard]] bool held(Action action) const { return now.holds(action); }
    /// True on the first tick of a hold. A stick leant well over presses its direction.
    [[nodiscard]] bool pressed(Action action) const;
    /// Right and forward, from the stick and the four directions together. Each is -1..1.
    [[nodiscard]] Vec2 axes() const;
    /// The same, but at most 1 long.
    [[nodiscard]] Vec2 movement() const;
};

}  // namespace murk
