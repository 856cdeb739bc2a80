// The keys of an enemy's rules. The baker and the scripts are held to the same list.
#pragma once

#include <array>
#include <span>

#include "asset/properties.hpp"

namespace murk {

struct RuleKey {
    enum class Holds { Number, Whole, Flag, Choice, Words, Model, Clip, Sound, Items, Markers };

    const char* name;  // a part that is `*` stands for the name of an attack or an item
    Holds holds = Holds::Number;
    double low = 0, high = 1e6;
    std::span<const std::string_view> choices;
};

std::span<const RuleKey> rule_keys();
/// Null if there is none.
const RuleKey* find_rule_key(std::string_view name);
/// The part of `name` that its key's `*` stands for, or "".
std::string_view wildcard_in(std::string_view name);

inline constexpr std::array<std::string_view, 3> attack_kinds{"strike", "grab", "shoot"};

}  // namespace murk
