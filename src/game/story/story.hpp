// Quests, and where the player has been.
#pragma once

#include "core/ledger.hpp"

namespace murk {

struct World;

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

    friend void keep(Ledger ledger, Trail& trail);

private:
    std::vector<Vec3> marks_;
    std::string spelt_;  // the marks, encoded as a save holds them
};

struct Story {
    std::vector<Quest> quests;                         // in order of their last change
    std::map<std::string, Trail, std::less<>> trails;  // by level
    /// Is true while a cutscene or dialogue has the controls. Scripts set it after every tick.
    bool holds_player = false;
};

void keep(Ledger ledger, Story& story);
void tick_story(World& world);

}  // namespace murk
