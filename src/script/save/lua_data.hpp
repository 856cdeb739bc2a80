// Lua values as a Datum and back. docs/formats.md gives the encoding. No script runs meanwhile.
#pragma once

#include <functional>
#include <set>

#include "core/ledger.hpp"
#include "script/host.hpp"

namespace murk {

/// Its limits are shared by all that it encodes.
class DataEncoder {
public:
    explicit DataEncoder(lua_State* lua);
    DataEncoder(const DataEncoder&) = delete;
    DataEncoder& operator=(const DataEncoder&) = delete;
    ~DataEncoder();

    /// Pops a table. `name` is what a script calls it. Whatever cannot be saved is left out, and
    /// `left_out` is told why.
    Datum encode_table(const std::string& name, std::set<std::string>& left_out);

private:
    Datum encode(int index, const std::string& path);
    Datum encode_pairs(int index, const std::string& path);
    void push_compact_copy(int index);
    Datum encode_entity(int index);
    Datum leave_out(const std::string& path, std::string_view why);

    lua_State* lua_;
    int copies_;  // in Lua's registry: a compact copy of each table met, by that table
    std::vector<const void*> enclosing_;
    std::set<std::string>* left_out_ = nullptr;
    std::int64_t room_ = 16 << 20;  // roughly, bytes of the file
};

/// Pushes the entity that had this name and kind in this level.
using PushSavedEntity =
    std::function<void(const std::string& level, std::string_view name, std::string_view kind)>;

/// Empties the table on top of the stack, and fills it from what `encode_table` gave.
void decode_table(lua_State* lua, const Datum& saved, const PushSavedEntity& push_entity);

}  // namespace murk
