// How far a player gets through a game who picks up, makes and opens all that they can.
#pragma once

#include <set>

#include "probe/explored.hpp"

namespace murk::probing {

using ItemSet = std::set<std::string, std::less<>>;
/// A level and one of its things.
using ThingId = std::pair<std::size_t, std::uint32_t>;

struct Headway {
    std::vector<std::vector<bool>> reached, met, opens;  // by level, then by stand or thing
    ItemSet items;
    std::map<std::string, ThingId, std::less<>> sources;  // where each item was first had
    std::set<ThingId> forced;                             // locks that are taken to be open
};

class Playthrough {
public:
    /// There must be a level. Each one's `opens` is changed as it is walked about.
    explicit Playthrough(std::vector<Explored>& levels);

    [[nodiscard]] const Thing& thing(ThingId id) const {
        return levels_[id.first].site->things[id.second];
    }

    /// Before any move. Unless the levels are the whole game, every spawn counts as reached.
    [[nodiscard]] Headway begin(const ScriptNames& scripts, bool whole_game) const;
    /// Plays on until nothing more opens.
    void spread(Headway& now) const;
    /// One in which nothing has been reached. False if there is none.
    bool enter_another_level(Headway& now) const;

private:
    void gather_items(Headway& start, const ScriptNames& scripts) const;
    bool enter(Headway& now, const std::string& name, const std::string& spawn) const;
    bool combine_items(Headway& now) const;
    void walk_about(Headway& now, std::size_t index) const;
    bool use(Headway& now, ThingId id) const;

    std::vector<Explored>& levels_;
    const Content& content_;
    const Inventory& inventory_;
};

}  // namespace murk::probing
