// Tracks what the scripts' top levels set up. They run again before a load, so their locals must be
// bound to the saved data, and their defaults in `murk.data` merged with it.
#pragma once

#include <map>

#include "core/archive.hpp"

struct lua_State;

namespace murk {

/// Spells a string or whole number as a key of a Datum. Returns "" for any other Lua value.
std::string key_text(lua_State* lua, int index);

/// The keys that the top levels left in a table, and in the tables inside it.
class DataDefaults {
public:
    /// These two read the table on top of the stack, and leave it there.
    void note(lua_State* lua);
    /// Returns, by `key_text`, true for each key that play has removed or given another table, and
    /// a nested table for a key that still has its own.
    [[nodiscard]] Datum replaced(lua_State* lua) const;

private:
    void note(lua_State* lua, std::vector<std::uint64_t>& enclosing, std::size_t& room);

    std::uint64_t serial_ = 0;  // of a table
    std::map<std::string, DataDefaults> keys_;
};

/// The top levels' local variables that could name a table, as `FILE:NAME`.
class TopLevelLocals {
public:
    /// Call this once, when the top levels have run.
    void find(lua_State* lua);
    /// Groups the locals by the address of the table that each now names.
    [[nodiscard]] std::map<const void*, Datum::List> by_table(lua_State* lua) const;
    /// Makes a local name the table on top of the stack, which gets the old table's metatable.
    void bind(lua_State* lua, std::string_view name) const;

private:
    struct Upvalue {
        int function = 0;  // in Lua's registry
        int index = 0;
        const void* id = nullptr;  // null if the script has two variables of the name
    };

    void add_upvalue(lua_State* lua, int function, int index, std::string_view name);

    std::map<std::string, Upvalue, std::less<>> upvalues_;
};

}  // namespace murk
