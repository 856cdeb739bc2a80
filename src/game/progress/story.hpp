// Quests, and where the player has been.
#pragma once

#include "asset/sheets.hpp"
#include "core/archive.hpp"

namespace murk {

struct Quest {
    std::string name;
    std::string stage;                // the one that it is at, or was finished at
    std::vector<std::string> behind;  // the stages before that, in the order they were reached
    bool finished = false;
};

/// The places where the player has stood in one level: a mark every couple of metres.
class Trail {
public:
    /// Adds a mark, unless there is one close by.
    void visit(Vec3 feet);
    [[nodiscard]] const std::vector<Vec3>& marks() const { return marks_; }

    friend void serialize(Archive archive, Trail& trail);

private:
    std::vector<Vec3> marks_;
    std::string encoded_;  // the marks, encoded as a save holds them
};

struct Story {
    std::vector<Quest> quests;                         // in order of their last change
    std::map<std::string, Trail, std::less<>> trails;  // by level
    /// Is true while a cutscene or dialogue has the controls. Scripts set it after every tick.
    bool holds_player = false;
};

void serialize(Archive archive, Story& story);

/// Returns null if the quest has not begun.
const Quest* find_quest(const Story& story, std::string_view name);

/// Begins the quest if need be. Returns false if it is finished or has been at that stage.
bool advance_quest(Story& story, const std::string& name, const std::string& stage);
/// Returns false if the quest was already finished.
bool finish_quest(Story& story, const std::string& name);

/// Returns the title that the player reads, before translation.
std::string quest_title(const Sheets& quests, std::string_view name);

}  // namespace murk
