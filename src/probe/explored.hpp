// A level that has been explored, and the checks that are made of it.
#pragma once

#include "probe/finding.hpp"
#include "probe/survey.hpp"
#include "render/renderer.hpp"

namespace murk::probing {

/// A level, its survey, and how much of it the player can get to in the game as a whole.
struct Explored {
    std::unique_ptr<Site> site;
    Survey survey;
    std::vector<bool> reached;  // for each stand
    std::vector<bool> opens;    // for each thing; true of one that has no need to

    [[nodiscard]] const std::string& name() const { return site->level().name; }
    [[nodiscard]] bool allows(const Poses& poses) const { return site->allows(poses, opens); }
    [[nodiscard]] std::vector<const Stand*> reached_stands() const {
        std::vector<const Stand*> stands;
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (reached[i]) stands.push_back(&survey.stands[i]);
        }
        return stands;
    }
};

/// Sets each level's `reached` and `opens`, and lists what is unreachable. A lock whose key cannot
/// be had is listed and then taken to be open, so that what is behind it is not listed too.
/// Unless `levels` are the whole game, the player comes by any spawn, with any item that is to be
/// had elsewhere or not here.
std::vector<Finding> follow_progression(std::vector<Explored>& levels, const ScriptNames& scripts,
                                        bool whole_game);

std::vector<Finding> find_holes(const Explored& level);
std::vector<Finding> find_traps(const Explored& level);
/// Finds the floor of a room where the player is not shown, or which the zones leave out.
std::vector<Finding> find_unseen(Explored& level);

/// One sheet with each level seen from above, Blender's +Y at the top. Findings are numbered
/// from 1.
Picture draw_probe_map(const std::vector<Explored>& levels, const std::vector<Finding>& findings);

}  // namespace murk::probing
