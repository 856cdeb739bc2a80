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

/// Where the player has stood in one level: a mark every couple of metres.
class Trail {
public:
    /// Adds nothing if there is a mark close by.
    void visit(Vec3 feet);
    [[nodiscard]] const std::vector<Vec3>& marks() const { return marks_; }

    friend void keep(Ledger ledger, Trail& trail);

private:
    std::vector<Vec3> marks_;
    std::string spelt_;  // the same, as a save holds them
};

struct Story {
    std::vector<Quest> quests;                         // the last to change is last
    std::map<std::string, Trail, std::less<>> trails;  // by level
    /// A cutscene or the dialogue box has the controls. The scripts set it after every tick.
    bool holds_player = false;
};

void keep(Ledger ledger, Story& story);
void tick_story(World& world);

}  // namespace murk
