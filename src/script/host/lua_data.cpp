#include "script/host/lua_data.hpp"

#include <fast_float/fast_float.h>

#include <charconv>

#include "game/base/json.hpp"
#include "game/base/values.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr std::size_t deepest_data = 40;  // tables; each is two levels of JSON
constexpr int stack_a_table = 8;
constexpr double exact_integers = 0x1p53;

Datum tagged(std::string_view tag, Datum datum) {
    Datum table;
    make_child(table, tag) = std::move(datum);
    return table;
}

/// A bare whole number is an integer, and a bare fraction a float.
Datum encode_number(lua_State* lua, int index) {
    const double number = lua_tonumber(lua, index);
    if (lua_isinteger(lua, index) != 0) {
        if (std::abs(number) < exact_integers) return {number};
        return tagged("integer", {std::to_string(lua_tointeger(lua, index))});
    }
    if (std::isfinite(number) && number != std::floor(number)) return {number};
    return tagged("float", {std::isnan(number) ? "nan" : format_text("{}", number)});
}

template <class Number>
Number number_in(const Datum& digits) {
    Number number = 0;
    const std::string_view text = text_in(digits);
    if constexpr (std::is_floating_point_v<Number>) {
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    } else {
        std::from_chars(text.data(), text.data() + text.size(), number);
    }
    return number;
}

std::string path_to(lua_State* lua, int key, const std::string& table) {
    constexpr std::size_t longest_key = 40;
    if (lua_type(lua, key) == LUA_TSTRING)
        return table + "." + std::string{string_at(lua, key).substr(0, longest_key)};
    if (lua_type(lua, key) == LUA_TNUMBER)
        return format_text("{}[{}]", table, lua_tonumber(lua, key));
    return format_text("{}[a {}]", table, luaL_typename(lua, key));
}

void push_datum(const DataDecoder& decoder, const Datum& datum) {
    lua_State* lua = decoder.lua;
    const auto has = [&](std::string_view tag) { return !is_empty(child_of(datum, tag)); };
    if (const auto* flag = std::get_if<bool>(&datum.value)) {
        lua_pushboolean(lua, *flag ? 1 : 0);
    } else if (const auto* text = std::get_if<std::string>(&datum.value)) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* number = std::get_if<double>(&datum.value)) {
        push_value(lua, *number);
    } else if (has("integer")) {
        lua_pushinteger(lua, number_in<lua_Integer>(child_of(datum, "integer")));
    } else if (has("float")) {
        lua_pushnumber(lua, number_in<double>(child_of(datum, "float")));
    } else if (has("vector")) {
        std::vector<double> parts;
        Archive::reading(datum)("vector", parts);
        parts.resize(3);
        if (!Problems{}.attempt([&] { push_vector(lua, {parts[0], parts[1], parts[2]}); }))
            lua_pushnil(lua);
    } else if (has("sound")) {
        std::uint32_t handle = 0;
        Archive::reading(datum)("sound", handle);
        push_sound(lua, handle);
    } else if (has("kind")) {
        decoder.push_entity(std::string{text_in(child_of(datum, "level"))},
                            text_in(child_of(datum, "entity")), text_in(child_of(datum, "kind")));
    } else if (has("table")) {
        lua_newtable(lua);
        decoder.decode_table(datum, {});
    } else {
        lua_pushnil(lua);
    }
}

}  // namespace

DataEncoder::DataEncoder(lua_State* lua, const TopLevelLocals& locals)
    : lua_(lua), locals_(locals.by_table(lua)) {
    lua_newtable(lua);
    copies_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

DataEncoder::~DataEncoder() {
    luaL_unref(lua_, LUA_REGISTRYINDEX, copies_);
}

Datum DataEncoder::encode_table(const std::string& name, std::set<std::string>& left_out) {
    left_out_ = &left_out;
    Datum datum = encode(lua_gettop(lua_), name);
    lua_pop(lua_, 1);
    return datum;
}

Datum DataEncoder::encode(int index, const std::string& path) {
    constexpr std::int64_t bytes_a_value = 32, bytes_a_letter = 2;
    const int type = lua_type(lua_, index);
    std::int64_t size = bytes_a_value;
    if (type == LUA_TSTRING) size += bytes_a_letter * std::ssize(string_at(lua_, index));
    const bool is_entity = luaL_testudata(lua_, index, EntityHandle::type) != nullptr;
    if (is_entity) {
        lua_getiuservalue(lua_, index, EntityHandle::NameSlot);
        size += bytes_a_letter * std::ssize(string_at(lua_, -1));
        lua_pop(lua_, 1);
    }
    if (size > room_) return leave_out(path, "is past the 16 MB that scripts may save");
    room_ -= size;

    if (type == LUA_TBOOLEAN) return {lua_toboolean(lua_, index) != 0};
    if (type == LUA_TNUMBER) return encode_number(lua_, index);
    if (type == LUA_TSTRING) return {std::string{string_at(lua_, index)}};
    if (type == LUA_TTABLE) return encode_pairs(index, path);
    if (const std::optional<Vector> vector = vector_at(lua_, index))
        return tagged("vector", {Datum::List{{vector->x}, {vector->y}, {vector->z}}});
    if (const auto sound = sound_at(lua_, index))
        return tagged("sound", {static_cast<double>(*sound)});
    if (is_entity) return encode_entity(index);
    return leave_out(path,
                     format_text("is a {}; keep a name for it instead", lua_typename(lua_, type)));
}

Datum DataEncoder::encode_pairs(int index, const std::string& path) {
    const void* table = lua_topointer(lua_, index);
    if (std::ranges::count(enclosing_, table) > 0)
        return leave_out(path, "is a table that it is itself inside; keep a name for it instead");
    if (enclosing_.size() >= deepest_data || lua_checkstack(lua_, stack_a_table) == 0)
        return leave_out(path, format_text("is more than {} tables deep", deepest_data));

    enclosing_.push_back(table);
    // Pairs are sorted by the key's text, since Lua's own order varies by process.
    std::multimap<std::string, std::pair<Datum, Datum>> pairs;
    push_compact_copy(index);
    const int top = lua_gettop(lua_);
    for (lua_pushnil(lua_); lua_next(lua_, top) != 0; lua_pop(lua_, 1)) {
        const std::string inner = path_to(lua_, top + 1, path);
        Datum key = encode(top + 1, inner);
        Datum value = is_empty(key) ? Datum{} : encode(top + 2, inner);
        if (is_empty(value)) continue;
        std::string rank = write_json(key);
        pairs.emplace(std::move(rank), std::pair{std::move(key), std::move(value)});
    }
    lua_pop(lua_, 1);
    enclosing_.pop_back();

    Datum::List list;
    for (auto& [rank, pair] : pairs) {
        list.push_back(std::move(pair.first));
        list.push_back(std::move(pair.second));
    }
    Datum datum = tagged("table", {std::move(list)});
    // If a table is saved twice, the locals are bound to the copy that is read last.
    if (const auto names = locals_.find(table); names != locals_.end())
        make_child(datum, "locals").value = names->second;
    return datum;
}

/// A table that was once huge is slow to walk even when empty, and may be met many times over.
void DataEncoder::push_compact_copy(int index) {
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, copies_);
    const int copies = lua_gettop(lua_);
    if (lua_rawgetp(lua_, copies, lua_topointer(lua_, index)) == LUA_TNIL) {
        lua_pop(lua_, 1);
        lua_newtable(lua_);
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_rawset(lua_, copies + 1)) {
            lua_pushvalue(lua_, -2);
            lua_insert(lua_, -2);
        }
        lua_pushvalue(lua_, -1);
        lua_rawsetp(lua_, copies, lua_topointer(lua_, index));
    }
    lua_remove(lua_, copies);
}

Datum DataEncoder::encode_entity(int index) {
    const EntityRef subject = static_cast<EntityHandle*>(lua_touserdata(lua_, index))->subject;
    lua_getiuservalue(lua_, index, EntityHandle::KindSlot);
    lua_getiuservalue(lua_, index, EntityHandle::NameSlot);
    Datum datum = tagged("kind", {std::string{string_at(lua_, -2)}});
    make_child(datum, "entity").value = std::string{string_at(lua_, -1)};
    lua_pop(lua_, 2);
    if (subject.world != nullptr && exists(subject))
        make_child(datum, "level").value = subject.world.level()->name();
    return datum;
}

Datum DataEncoder::leave_out(const std::string& path, std::string_view why) {
    constexpr std::size_t most_told = 100;
    if (left_out_->size() < most_told)
        left_out_->insert(format_text("{} was left out of the save: it {}", path, why));
    return {};
}

void DataDecoder::decode_table(const Datum& saved, const Datum& replaced) const {
    if (lua_checkstack(lua, stack_a_table) == 0) return;
    const int table = lua_gettop(lua);
    const bool is_known = std::holds_alternative<Datum::Table>(replaced.value);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        const std::string key = key_text(lua, -2);
        const bool stays = is_known ? !std::holds_alternative<bool>(child_of(replaced, key).value)
                                    : lua_istable(lua, -1);
        if (stays && !key.empty()) continue;
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    const Datum none_replaced{Datum::Table{}};
    const Datum::List& list = list_in(child_of(saved, "table"));
    for (std::size_t i = 0; i + 1 < list.size(); i += 2, lua_settop(lua, table)) {
        push_datum(*this, list[i]);
        if (lua_isnil(lua, -1) ||
            (lua_type(lua, -1) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, -1)))) {
            continue;
        }
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) == LUA_TTABLE && !is_empty(child_of(list[i + 1], "table"))) {
            const Datum& below = child_of(replaced, key_text(lua, -2));
            decode_table(list[i + 1], is_known && is_empty(below) ? none_replaced : below);
            continue;
        }
        lua_pop(lua, 1);
        push_datum(*this, list[i + 1]);
        lua_rawset(lua, table);
    }
    for (const Datum& name : list_in(child_of(saved, "locals"))) {
        if (locals != nullptr) locals->bind(lua, text_in(name));
    }
}

}  // namespace murk
