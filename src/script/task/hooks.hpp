// Identifies the hook that is running, and whose it is.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "frame/draw_list.hpp"
#include "game/enemy/rules.hpp"
#include "game/game.hpp"
#include "game/visited_level.hpp"

namespace murk {

/// Behind the title screen only the `title`, `spawn` and `tick` hooks run.
enum class ScriptMode : std::uint8_t { Title, Play };

/// `TopLevel` stands for a script as it is first read, and `Screen` for the functions of a screen.
enum class Hook : std::uint8_t {
    Spawn,
    Use,
    Enter,
    Leave,
    Event,
    Hurt,
    Notice,
    Attack,
    Take,
    Apply,
    Tick,
    Draw,
    Die,
    Load,
    Start,
    Arrive,
    Title,
    Blow,
    LevelUp,
    UseItem,
    Gain,
    Fire,
    TopLevel,
    Screen,
};

/// Hooks before `Start` belong to entities, and those from `Tick` on belong to the game.
inline constexpr std::array<const char*, 22> hook_names{
    "spawn", "use",   "enter",    "leave",    "event", "hurt", "notice", "attack",
    "take",  "apply", "tick",     "draw",     "die",   "load", "start",  "arrive",
    "title", "blow",  "level_up", "use_item", "gain",  "fire"};

/// The contents of one script's table of hooks.
struct HookTable {
    std::array<std::optional<int>, hook_names.size()> hooks;  // in Lua's registry
    std::optional<std::string> prompt;

    [[nodiscard]] std::optional<int>& operator[](Hook hook) {
        return hooks.at(static_cast<std::size_t>(hook));
    }
};

/// An entity of any level visited, or with no world, the game itself.
struct EntityRef {
    WorldRef world;
    Entity entity = no_entity;

    bool operator==(const EntityRef&) const = default;
};

/// One hook of one subject. A task that the hook starts with `murk.start` has the same origin.
struct HookId {
    EntityRef subject;
    HookTable* kind = nullptr;
    Hook hook = Hook::TopLevel;

    bool operator==(const HookId&) const = default;
};

}  // namespace murk
