// Quests go by the names of their tables in quests.toml.
#pragma once

#include "asset/sheets.hpp"
#include "game/story/story.hpp"

namespace murk {

/// Null if it has not begun.
const Quest* find_quest(const Story& story, std::string_view name);

/// Begins it if need be. False, with nothing changed, if it is finished or has been at that stage.
bool advance_quest(Story& story, const std::string& name, const std::string& stage);
/// False if it was finished already.
bool finish_quest(Story& story, const std::string& name);

/// As the player reads it, before translation.
std::string quest_title(const Sheets& quests, std::string_view name);

}  // namespace murk
