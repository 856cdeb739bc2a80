#include "script/host/saved_data.hpp"

#include "game/base/values.hpp"
#include "game/world/world.hpp"
#include "script/host/arguments.hpp"
#include "script/host/lua_data.hpp"

namespace murk {
namespace {

constexpr const char* game_data = "game data";  // in Lua's registry
constexpr std::string_view player_name = "(player)";

int murk_save(lua_State* lua) {
    host_of(lua).game.wants_autosave = true;
    return 0;
}

int murk_offer_save(lua_State* lua) {
    offer_save(host_of(lua).world());
    return 0;
}

/// Pops and encodes a table. An empty table gives an empty Datum.
Datum write_data(ScriptHost& host, DataEncoder& encoder, const std::string& name,
                 const Place& place) {
    std::set<std::string> left_out;
    Datum datum = encoder.encode_table(name, left_out);
    constexpr int most_told = 3;
    for (int told = 0; const std::string& message : left_out) {
        if (++told <= most_told) host.game.problems.push_back({Severity::Warning, place, message});
    }
    return list_in(child_of(datum, "table")).empty() ? Datum{} : datum;
}

/// Is empty unless a hook has changed the prompt from the one that its script gives.
std::optional<std::string> changed_prompt(const EntityRef& subject,
                                          const ScriptEntities::Entry& entry) {
    const Usable* usable = subject.world.level()->script_usable(subject.entity);
    if (usable == nullptr) return entry.prompt;
    std::optional<std::string> usual;
    for (HookTable* kind : entry.kinds) {
        if ((*kind)[Hook::Use] && kind->prompt) usual = kind->prompt;
    }
    return usual == usable->prompt ? std::nullopt : std::optional{usable->prompt};
}

Datum write_entity(ScriptHost& host, DataEncoder& encoder, const EntityRef& subject,
                   const Place& place) {
    const ScriptEntities::Entry& entry = host.entities[subject];
    Datum record;
    if (!entry.kinds.empty() || entry.loaded) make_child(record, "spawned").value = true;
    if (auto prompt = changed_prompt(subject, entry)) make_child(record, "prompt").value = *prompt;
    if (!entry.value) return record;
    host.entities.push_data(host.sandbox.state(), subject);
    if (Datum data = write_data(host, encoder, "self.data", place); !is_empty(data))
        make_child(record, "data") = std::move(data);
    return record;
}

/// Is true if a waiting hook holds the camera or fade, and so would never release it after a load.
bool is_borrowed(const ScriptHost& host, const std::optional<HookId>& holder) {
    return holder && host.tasks.any([&](const Task& task) { return task.source == *holder; });
}

}  // namespace

void add_save_functions(lua_State* lua) {
    set_bindings(lua, {{"save", murk_save}, {"offer_save", murk_offer_save}});
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, game_data);
    lua_setfield(lua, -2, "data");
}

void SavedData::note_top_levels() {
    lua_State* lua = host_.sandbox.state();
    lua_getfield(lua, LUA_REGISTRYINDEX, game_data);
    defaults_.note(lua);
    lua_pop(lua, 1);
    locals_.find(lua);
}

Datum SavedData::write() {
    lua_State* lua = host_.sandbox.state();
    Datum saved;
    Archive::writing(saved)("ticks", host_.ticks);
    host_.sounds.serialize(Archive::writing(saved), host_.game.content());
    const auto [camera, fade] = host_.camera_control.holders();
    if (is_borrowed(host_, camera)) make_child(saved, "camera_borrowed").value = true;
    if (is_borrowed(host_, fade)) make_child(saved, "fade_borrowed").value = true;

    DataEncoder encoder{lua, locals_};
    lua_getfield(lua, LUA_REGISTRYINDEX, game_data);
    make_child(saved, "replaced") = defaults_.replaced(lua);
    make_child(saved, "data") = write_data(host_, encoder, "murk.data", {});
    host_.entities.push_data(lua, {&host_.world(), host_.world().player});
    make_child(saved, "player") = write_data(host_, encoder, "murk.player().data", {});
    Datum levels{asleep_};
    for (const EntityRef& subject : host_.entities.living()) {
        const std::string& name = subject.world.level()->name_of(subject.entity);
        Datum record = write_entity(host_, encoder, subject, {.object = name});
        if (!is_empty(record))
            make_child(make_child(levels, subject.world.level()->name()), name) = std::move(record);
    }
    make_child(saved, "levels") = std::move(levels);
    return saved;
}

void SavedData::read(const Datum& saved) {
    Archive::reading(saved)("ticks", host_.ticks);
    host_.sounds.serialize(Archive::reading(saved), host_.game.content());
    constexpr float fade_seconds = 0.35f;
    if (!is_empty(child_of(saved, "camera_borrowed"))) restore_camera(host_.world());
    if (!is_empty(child_of(saved, "fade_borrowed"))) host_.game.fade.start(0, fade_seconds);

    asleep_ = table_in(child_of(saved, "levels"));
    lua_getfield(host_.sandbox.state(), LUA_REGISTRYINDEX, game_data);
    binds_locals_ = true;
    decode(child_of(saved, "data"), child_of(saved, "replaced"));
    read_player(saved);
    wanted_.emplace_back(&host_.world());
    wake_wanted();
    binds_locals_ = false;
}

/// A save may hold data for the player in each level. The current level's data wins.
void SavedData::read_player(const Datum& saved) {
    Datum::List pairs = list_in(child_of(child_of(saved, "player"), "table"));
    for (auto& [level, records] : asleep_) {
        const Datum* record = find_child(records, player_name);
        if (record == nullptr) continue;
        const Datum::List& own = list_in(child_of(child_of(*record, "data"), "table"));
        pairs.insert(level == host_.world().level->name ? pairs.end() : pairs.begin(), own.begin(),
                     own.end());
        std::get<Datum::Table>(records.value).erase(std::string{player_name});
    }
    Datum data = child_of(saved, "player");
    make_child(data, "table").value = std::move(pairs);
    host_.entities.push_data(host_.sandbox.state(), {&host_.world(), host_.world().player});
    decode(data);
}

void SavedData::wake(World& world) {
    if (!asleep_.contains(world.level->name)) return;
    wanted_.emplace_back(&world);
    wake_wanted();
}

/// Decodes into the table on top of the stack, and pops that.
void SavedData::decode(const Datum& saved, const Datum& replaced) {
    lua_State* lua = host_.sandbox.state();
    const auto push_entity = [&](const std::string& level, std::string_view name,
                                 std::string_view kind) {
        World* world = name == player_name ? &host_.world() : host_.game.visited(level);
        const Entity entity = world != nullptr ? world->find(name) : no_entity;
        if (entity == no_entity) return ScriptEntities::push_gone(lua, host_.world(), name, kind);
        // The entity's level is restored too, since a script could look at its data at any time.
        if (asleep_.contains(level)) wanted_.emplace_back(world);
        host_.entities.push(lua, {world, entity});
    };
    DataDecoder{lua, push_entity, binds_locals_ ? &locals_ : nullptr}.decode_table(saved, replaced);
    lua_pop(lua, 1);
}

void SavedData::wake_wanted() {
    while (!wanted_.empty()) {
        World& world = *wanted_.back();
        wanted_.pop_back();
        const auto level = asleep_.extract(world.level->name);
        if (level.empty()) continue;
        for (const auto& [name, record] : table_in(level.mapped())) {
            const EntityRef subject{&world, world.find(name)};
            if (subject.entity == no_entity) continue;
            ScriptEntities::Entry& entry = host_.entities[subject];
            Archive::reading(record)("spawned", entry.loaded);
            Archive::reading(record)("prompt", entry.prompt);
            if (entry.prompt && entry.prompt->size() > longest_text) entry.prompt.reset();
            if (is_empty(child_of(record, "data"))) continue;
            host_.entities.push_data(host_.sandbox.state(), subject);
            decode(child_of(record, "data"));
        }
    }
}

}  // namespace murk
