// What makes a lamp, scenery or an entity come and go: the game's flags, and a blinking pattern.
#pragma once

#include <cstdint>

#include "asset/properties.hpp"

namespace murk {

struct Condition {
    std::vector<std::string> when;    // flags that must all be set, in order of name
    std::vector<std::string> unless;  // flags of which none may be set
    std::string blink;                // a `blink_pattern`, or empty

    /// A flag is set as it is in Lua: unless it is missing or false. Blinking plays no part.
    [[nodiscard]] bool holds(const Properties& flags) const;
    /// Is true if whatever has the `other` condition is sure to show whenever this does.
    [[nodiscard]] bool implies(const Condition& other) const;
};

/// The number of a level's first condition, which always holds.
inline constexpr std::uint32_t always = 0;

/// Adds the flags that `when` and `unless` list to those of `inherited`.
Condition read_condition(const Properties& markup, Condition inherited = {});
/// Sets `when` and `unless` to the condition's flags, where it has any.
void write_condition(const Condition& condition, Properties& markup);

/// Returns a letter for each tenth of a second: `x` for on and `.` for off. `faulty` gives a
/// pattern that depends on `name`. Throws a ContentError for anything else.
std::string blink_pattern(std::string_view typed, std::string_view name);

/// Returns 1 while the pattern is on and 0 while it is off, or if `softened` its mean over the
/// nearest two seconds. An empty pattern is always on.
float blink_level(std::string_view pattern, std::uint64_t ticks, bool softened);

}  // namespace murk
