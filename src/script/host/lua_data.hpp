// Converts Lua values to a Datum and back, running no script. docs/formats.md gives the encoding.
#pragma once

#include <functional>
#include <set>

#include "core/archive.hpp"
#include "script/host/host.hpp"

namespace murk {

/// One encoder's limits are shared by all that it encodes.
class DataEncoder {
public:
    /// `locals` are written beside the tables that they name.
    DataEncoder(lua_State* lua, const TopLevelLocals& locals);
    DataEncoder(const DataEncoder&) = delete;
    DataEncoder& operator=(const DataEncoder&) = delete;
    ~DataEncoder();

    /// Pops and encodes a table that scripts call `name`. Whatever cannot be saved is left out, and
    /// the reason is added to `left_out`.
    Datum encode_table(const std::string& name, std::set<std::string>& left_out);

private:
    Datum encode(int index, const std::string& path);
    Datum encode_pairs(int index, const std::string& path);
    void push_compact_copy(int index);
    Datum encode_entity(int index);
    Datum leave_out(const std::string& path, std::string_view why);

    lua_State* lua_;
    int copies_;  // in Lua's registry: a compact copy of each table met, by that table
    std::map<const void*, Datum::List> locals_;
    std::vector<const void*> enclosing_;
    std::set<std::string>* left_out_ = nullptr;
    std::int64_t room_ = 16 << 20;  // roughly, bytes of the file
};

struct DataDecoder {
    /// Makes the table on top of the stack hold what `encode_table` gave. The tables that are
    /// already in it stay the same tables. `replaced` is from DataDefaults: a key that it does not
    /// list and the save lacks is a default that is new since. If it is empty, only tables are.
    void decode_table(const Datum& saved, const Datum& replaced) const;

    lua_State* lua;
    /// Pushes the entity that had this name and kind in this level.
    std::function<void(const std::string& level, std::string_view name, std::string_view kind)>
        push_entity;
    const TopLevelLocals* locals = nullptr;  // if they are to be bound
};

}  // namespace murk
