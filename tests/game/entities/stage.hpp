// What the tests of entities share.
#pragma once

#include "game/mechanism/works.hpp"

namespace murk::test {

/// A wide floor, with the player at its middle.
class Stage : public Works {
protected:
    Stage() { level.object("Floor").floor(Vec2{-20}, Vec2{20}); }

    GltfObject& place(const std::string& kind, const std::string& name, Vec3 position) {
        return level.object(name).at(position).property("entity", kind);
    }

    /// Takes the events of one kind that have happened, and gives their entities' names.
    std::vector<std::string> take(Event::Kind kind) {
        std::vector<std::string> names;
        std::erase_if(world().events, [&](const Event& event) {
            if (event.kind == kind) names.push_back(registry().get<Identity>(event.entity).name);
            return event.kind == kind;
        });
        return names;
    }
};

}  // namespace murk::test
