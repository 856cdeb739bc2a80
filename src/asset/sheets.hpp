// The tables of items.toml, actors.toml and quests.toml.
#pragma once

#include "asset/properties.hpp"
#include "core/choice.hpp"

namespace murk {

/// Tables by name. The baker has checked every key and value. Keys of inner tables have dots in
/// them, as `attacks.bite.damage` has, and the items of a list are numbered from 0.
using Sheets = std::map<std::string, Properties, std::less<>>;

/// The table of actors.toml that describes the player.
inline constexpr std::string_view player_sheet = "player";

/// Returns an empty table if there is none of that name.
const Properties& sheet_named(const Sheets& sheets, std::string_view name);

/// Returns the entries below `key`, with `key` and its dot taken off.
Properties inner_table(const Properties& sheet, std::string_view key);
/// Lists the names directly below `key`: for "attacks", "bite" and "claw".
std::vector<std::string> inner_names(const Properties& sheet, std::string_view key);
/// Reads a list, or else one text with commas between its items, as it is typed in Blender.
std::vector<std::string> get_texts(const Properties& sheet, std::string_view key);

}  // namespace murk
