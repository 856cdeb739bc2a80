#include "script/save/saved_data.hpp"

#include "game/direction/shot.hpp"
#include "game/save/save_point.hpp"
#include "game/save/values.hpp"
#include "script/api/arguments.hpp"
#include "script/save/lua_data.hpp"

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
Datum write_data(Host& host, DataEncoder& encoder, const std::string& name, const Place& place) {
    std::set<std::string> left_out;
    Datum datum = encoder.encode_table(name, left_out);
    constexpr int most_told = 3;
    for (int told = 0; const std::string& message : left_out) {
        if (++told <= most_told) host.game.problems.push_back({Severity::Warning, place, message});
    }
    return list_in(part_of(datum, "table")).empty() ? Datum{} : datum;
}

/// Is empty unless a hook has changed the prompt from the one that its script gives.
std::optional<std::string> changed_prompt(const Subject& subject, const Roster::Entry& entry) {
    const Usable* usable = subject.world.level()->script_usable(subject.entity);
    if (usable == nullptr) return entry.prompt;
    std::optional<std::string> usual;
    for (Kind* kind : entry.kinds) {
        if ((*kind)[Hook::Use] && kind->prompt) usual = kind->prompt;
    }
    return usual == usable->prompt ? std::nullopt : std::optional{usable->prompt};
}

Datum write_entity(Host& host, DataEncoder& encoder, const Subject& subject, const Place& place) {
    const Roster::Entry& entry = host.roster[subject];
    Datum record;
    if (!entry.kinds.empty() || entry.loaded) place_for(record, "spawned").value = true;
    if (auto prompt = changed_prompt(subject, entry)) place_for(record, "prompt").value = *prompt;
    if (!entry.value) return record;
    host.roster.push_data(host.sandbox.state(), subject);
    if (Datum data = write_data(host, encoder, "self.data", place); !is_empty(data))
        place_for(record, "data") = std::move(data);
    return record;
}

/// Is true if a waiting hook holds the camera or fade, and so would never release it after a load.
bool is_borrowed(const Host& host, const std::optional<Source>& holder) {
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
    Ledger::writing(saved)("ticks", host_.ticks);
    const auto [camera, fade] = host_.stagehand.holders();
    if (is_borrowed(host_, camera)) place_for(saved, "camera_borrowed").value = true;
    if (is_borrowed(host_, fade)) place_for(saved, "fade_borrowed").value = true;

    DataEncoder encoder{lua, locals_};
    lua_getfield(lua, LUA_REGISTRYINDEX, game_data);
    place_for(saved, "replaced") = defaults_.replaced(lua);
    place_for(saved, "data") = write_data(host_, encoder, "murk.data", {});
    host_.roster.push_data(lua, {&host_.world(), host_.world().player});
    place_for(saved, "player") = write_data(host_, encoder, "murk.player().data", {});
    Datum levels{asleep_};
    for (const Subject& subject : host_.roster.living()) {
        const std::string& name = subject.world.level()->name_of(subject.entity);
        Datum record = write_entity(host_, encoder, subject, {.object = name});
        if (!is_empty(record))
            place_for(place_for(levels, subject.world.level()->name()), name) = std::move(record);
    }
    place_for(saved, "levels") = std::move(levels);
    return saved;
}

void SavedData::read(const Datum& saved) {
    Ledger::reading(saved)("ticks", host_.ticks);
    constexpr float fade_seconds = 0.35f;
    if (!is_empty(part_of(saved, "camera_borrowed"))) give_camera_back(host_.world());
    if (!is_empty(part_of(saved, "fade_borrowed"))) host_.game.fade.start(0, fade_seconds);

    asleep_ = table_in(part_of(saved, "levels"));
    lua_getfield(host_.sandbox.state(), LUA_REGISTRYINDEX, game_data);
    binds_locals_ = true;
    decode(part_of(saved, "data"), part_of(saved, "replaced"));
    read_player(saved);
    wanted_.emplace_back(&host_.world());
    wake_wanted();
    binds_locals_ = false;
}

/// A save may hold data for the player in each level. The current level's data wins.
void SavedData::read_player(const Datum& saved) {
    Datum::List pairs = list_in(part_of(part_of(saved, "player"), "table"));
    for (auto& [level, records] : asleep_) {
        const Datum* record = find_part(records, player_name);
        if (record == nullptr) continue;
        const Datum::List& own = list_in(part_of(part_of(*record, "data"), "table"));
        pairs.insert(level == host_.world().level->name ? pairs.end() : pairs.begin(), own.begin(),
                     own.end());
        std::get<Datum::Table>(records.value).erase(std::string{player_name});
    }
    Datum data = part_of(saved, "player");
    place_for(data, "table").value = std::move(pairs);
    host_.roster.push_data(host_.sandbox.state(), {&host_.world(), host_.world().player});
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
        if (entity == no_entity) return Roster::push_gone(lua, host_.world(), name, kind);
        // The entity's level is restored too, since a script could look at its data at any time.
        if (asleep_.contains(level)) wanted_.emplace_back(world);
        host_.roster.push(lua, {world, entity});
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
            const Subject subject{&world, world.find(name)};
            if (subject.entity == no_entity) continue;
            Roster::Entry& entry = host_.roster[subject];
            Ledger::reading(record)("spawned", entry.loaded);
            Ledger::reading(record)("prompt", entry.prompt);
            if (entry.prompt && entry.prompt->size() > longest_text) entry.prompt.reset();
            if (is_empty(part_of(record, "data"))) continue;
            host_.roster.push_data(host_.sandbox.state(), subject);
            decode(part_of(record, "data"));
        }
    }
}

}  // namespace murk
