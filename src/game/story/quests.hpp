// Quests go by the names of their tables in quests.toml.
#pragma once

#include "asset/sheets.hpp"
#include "game/story/story.hpp"

namespace murk {

/// Returns null if the quest has not begun.
const Quest* find_quest(const Story& story, std::string_view name);

/// Begins the quest if need be. Returns false if it is finished or has been at that stage.
bool advance_quest(Story& story, const std::string& name, const std::string& stage);
/// Returns false if the quest was already finished.
bool finish_quest(Story& story, const std::string& name);

/// Returns the title that the player reads, before translation.
std::string quest_title(const Sheets& quests, std::string_view name);

}  // namespace murk
