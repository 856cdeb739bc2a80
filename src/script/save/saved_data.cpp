#include "script/save/saved_data.hpp"

#include "game/direction/shot.hpp"
#include "game/save/references.hpp"
#include "game/save/save_point.hpp"
#include "game/save/values.hpp"
#include "script/api/arguments.hpp"
#include "script/save/lua_data.hpp"

namespace murk {
namespace {

constexpr const char* game_data = "game data";  // in Lua's registry

int murk_save(lua_State* lua) {
    host_of(lua).game.wants_autosave = true;
    return 0;
}

int murk_offer_save(lua_State* lua) {
    offer_save(host_of(lua).world());
    return 0;
}

/// Pops a table. Empty if it is.
Datum write_data(Host& host, DataEncoder& encoder, const std::string& name, const Place& place) {
    std::set<std::string> left_out;
    Datum datum = encoder.encode_table(name, left_out);
    constexpr int most_told = 3;
    for (int told = 0; const std::string& message : left_out) {
        if (++told <= most_told) host.game.problems.push_back({Severity::Warning, place, message});
    }
    return list_in(part_of(datum, "table")).empty() ? Datum{} : datum;
}

/// Empty unless a hook has changed it from what its script says.
std::optional<std::string> changed_prompt(const Subject& subject, const Roster::Entry& entry) {
    const auto* usable = subject.world->registry.try_get<Usable>(subject.entity);
    if (usable == nullptr || !usable->by_script) return entry.prompt;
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

/// Whether a hook that is waiting has this, and so would never give it back after a load.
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

Datum SavedData::write() {
    lua_State* lua = host_.sandbox.state();
    Datum saved;
    Ledger::writing(saved)("ticks", host_.ticks);
    const auto [camera, fade] = host_.stagehand.holders();
    if (is_borrowed(host_, camera)) place_for(saved, "camera_borrowed").value = true;
    if (is_borrowed(host_, fade)) place_for(saved, "fade_borrowed").value = true;

    DataEncoder encoder{lua};
    lua_getfield(lua, LUA_REGISTRYINDEX, game_data);
    place_for(saved, "data") = write_data(host_, encoder, "murk.data", {});
    Datum levels{asleep_};
    for (const Subject& subject : host_.roster.living()) {
        const std::string& name = subject.world->registry.get<Identity>(subject.entity).name;
        Datum record = write_entity(host_, encoder, subject, {.object = name});
        if (!is_empty(record))
            place_for(place_for(levels, subject.world->level->name), name) = std::move(record);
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
    decode(part_of(saved, "data"));
    wanted_.push_back(&host_.world());
    wake_wanted();
}

void SavedData::wake(World& world) {
    if (!asleep_.contains(world.level->name)) return;
    wanted_.push_back(&world);
    wake_wanted();
}

/// Into the table on top of the stack, which it pops.
void SavedData::decode(const Datum& saved) {
    lua_State* lua = host_.sandbox.state();
    decode_table(lua, saved,
                 [&](const std::string& level, std::string_view name, std::string_view kind) {
                     World* world = host_.game.visited(level);
                     const Entity entity = world != nullptr ? find_saved(*world, name) : no_entity;
                     if (entity == no_entity)
                         return Roster::push_gone(lua, host_.world(), name, kind);
                     // A script could look at its data at any time.
                     if (asleep_.contains(level)) wanted_.push_back(world);
                     host_.roster.push(lua, {world, entity});
                 });
    lua_pop(lua, 1);
}

void SavedData::wake_wanted() {
    while (!wanted_.empty()) {
        World& world = *wanted_.back();
        wanted_.pop_back();
        const auto level = asleep_.extract(world.level->name);
        if (level.empty()) continue;
        for (const auto& [name, record] : table_in(level.mapped())) {
            const Subject subject{&world, find_saved(world, name)};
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
