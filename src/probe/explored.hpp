#pragma once

#include <algorithm>

#include "probe/survey.hpp"

namespace murk::probing {

/// A level, its survey, and how much of it the player can get to in the game as a whole.
struct Explored {
    std::unique_ptr<Site> site;
    Survey survey;
    std::vector<bool> reached;  // for each stand
    std::vector<bool> opens;    // for each thing; true of one that has no need to

    [[nodiscard]] const std::string& name() const { return site->level().name; }
    [[nodiscard]] bool allows(const Poses& poses) const {
        return std::ranges::all_of(
            poses, [&](Pose pose) { return opens[site->mechanisms[pose.mechanism].thing]; });
    }
};

}  // namespace murk::probing
