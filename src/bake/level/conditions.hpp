// Gathers a level's `when`, `unless` and `blink` into its list of conditions.
#pragma once

#include "asset/level.hpp"
#include "bake/markup/marked_scene.hpp"

namespace murk {

struct Layout;

class ConditionList {
public:
    explicit ConditionList(Problems& problems) : problems_(problems) {}

    /// Returns the number of an object's condition, which adds its own markup to its parent's.
    std::uint32_t number_of(const MarkedScene& marked, int node, std::uint32_t parent);
    /// Puts the condition in the parameters of an entity, which then tests it for itself.
    void give_to(PlacedEntity& entity, std::uint32_t condition) const;

    [[nodiscard]] const std::vector<Condition>& all() const { return all_; }

private:
    Problems& problems_;
    std::vector<Condition> all_{Condition{}};
    std::map<std::string, std::uint32_t> numbers_;
};

/// Reports the lamps and scenery that have a condition which they cannot follow.
void check_conditions(const Layout& layout, const Level& level, Problems& problems);

/// Warns of what comes and goes in a room whose given plates never show that.
void check_plates_follow(const Layout& layout, const Level& level, Problems& problems);

}  // namespace murk
