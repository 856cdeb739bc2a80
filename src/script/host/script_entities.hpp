// Tracks the entities that scripts have seen. Each entity is always the same Lua value.
#pragma once

#include <map>
#include <vector>

#include "script/task/hooks.hpp"

struct lua_State;

namespace murk {

/// The userdata that stands for an entity in Lua. It holds a checked id.
struct EntityHandle {
    static constexpr const char* type = "entity";
    /// The indices of its user values, which outlast the entity.
    enum Slot : std::uint8_t { NameSlot = 1, KindSlot, ParamsSlot, DataSlot };

    std::uint64_t serial;
    EntityRef subject;  // The player has no world, and is in whichever level is meant.
};

class ScriptEntities {
public:
    struct Entry {
        std::optional<int> value;  // in Lua's registry
        std::vector<HookTable*> kinds;
        std::vector<HookId> switched_off;
        bool loaded = false;                // its `spawn` ran before the game was saved
        std::optional<std::string> prompt;  // from the save, until its scripts are attached
    };

    /// Orders entities by slot, since a load keeps the slot but not the rest of the id.
    struct BySlot {
        bool operator()(Entity a, Entity b) const {
            return std::pair{entt::to_entity(a), a} < std::pair{entt::to_entity(b), b};
        }
    };
    using Entries = std::map<Entity, Entry, BySlot>;

    /// Returns a level's entries, which stay where they are until the next sweep.
    Entries& of(WorldRef world) { return worlds_[world]; }
    Entry& operator[](const EntityRef& subject) { return worlds_[subject.world][subject.entity]; }

    /// Pushes an entity, or nil for `no_entity`. The players of all levels are one value.
    void push(lua_State* lua, const EntityRef& subject);
    void push_data(lua_State* lua, const EntityRef& subject);
    /// Pushes a handle for an entity that has been removed.
    static void push_gone(lua_State* lua, World& world, std::string_view name,
                          std::string_view kind);
    /// Call this once the entity's scripts are attached. Returns true if it comes from a save, and
    /// so must not run `spawn`.
    bool reinstate(const EntityRef& subject);
    /// Gives the value, data and scripts of a companion to the entity that it has become.
    void move(lua_State* lua, const EntityRef& from, const EntityRef& to);
    /// Lists the entities that still exist, by level name and then slot.
    [[nodiscard]] std::vector<EntityRef> living() const;
    /// Releases the world's entities that have been removed.
    void sweep(lua_State* lua, World& world);

private:
    std::map<WorldRef, Entries> worlds_;
    std::optional<int> player_;  // in Lua's registry
};

/// Tests whether the entity still exists. The game itself always does.
bool exists(const EntityRef& subject);

}  // namespace murk
