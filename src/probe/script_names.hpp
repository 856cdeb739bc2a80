// What a game's scripts may do, judged from their text alone.
#pragma once

#include <set>

#include "asset/content.hpp"

namespace murk::probing {

class ScriptNames {
public:
    explicit ScriptNames(const Content& content);

    /// Whether it is in quotes in a script, other than to be counted, taken or compared, or is a
    /// parameter of an entity that has a script.
    [[nodiscard]] bool has(std::string_view name) const { return names_.contains(name); }
    [[nodiscard]] bool runs_script(const PlacedEntity& entity) const;
    /// Whether its script can take the player elsewhere, kill them or end the game.
    [[nodiscard]] bool leads_away(const PlacedEntity& entity) const;

private:
    void read(const std::string& script, std::string_view source);

    std::set<std::string, std::less<>> names_, scripts_, leading_away_;
};

}  // namespace murk::probing
