// The entities that scripts have met. Each is always the same Lua value.
#pragma once

#include <map>
#include <vector>

#include "script/source.hpp"

struct lua_State;

namespace murk {

/// What an entity is in Lua: a checked id.
struct EntityHandle {
    static constexpr const char* type = "entity";
    /// Its user values, which outlast the entity.
    enum Slot : std::uint8_t { NameSlot = 1, KindSlot, ParamsSlot, DataSlot };

    std::uint64_t serial;
    Subject subject;
};

class Roster {
public:
    struct Entry {
        std::optional<int> value;  // in Lua's registry
        std::vector<Kind*> kinds;
        std::vector<Source> switched_off;
    };

    /// In order of id. Entries stay where they are until the next sweep.
    std::map<Entity, Entry>& of(World& world) { return worlds_[&world]; }
    Entry& operator[](const Subject& subject) { return worlds_[subject.world][subject.entity]; }

    /// Pushes nil for `no_entity`.
    void push(lua_State* lua, const Subject& subject);
    /// Lets go of the world's entities that have been removed.
    void sweep(lua_State* lua, World& world);

private:
    std::map<const World*, std::map<Entity, Entry>> worlds_;
};

/// The game itself always exists.
bool exists(const Subject& subject);

}  // namespace murk
