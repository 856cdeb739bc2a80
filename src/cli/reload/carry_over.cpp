// Brings the maker's changes into a snapshot of play, where a plain load would hide them.
#include <set>

#include "cli/reload/handover.hpp"
#include "game/base/json.hpp"
#include "game/base/values.hpp"
#include "game/kinds.hpp"
#include "player/script_clocks.hpp"
#include "script/scripts.hpp"
#include "ui/interface.hpp"

namespace murk {
namespace {

using Keys = std::initializer_list<std::string_view>;

const Datum& part_at(const Datum& datum, Keys path) {
    const Datum* part = &datum;
    for (const std::string_view key : path) part = &child_of(*part, key);
    return *part;
}

Datum& place_at(Datum& datum, Keys path) {
    Datum* place = &datum;
    for (const std::string_view key : path) place = &make_child(*place, key);
    return *place;
}

/// Is 0 if there is none.
double number_at(const Datum& table, const char* key) {
    double number = 0;
    Archive::reading(table)(key, number);
    return number;
}

void erase_part(Datum& datum, const std::string& key) {
    if (auto* table = std::get_if<Datum::Table>(&datum.value)) table->erase(key);
}

bool is_same(const Datum& a, const Datum& b) {
    return write_json(a) == write_json(b);
}

bool is_lua_table(const Datum& datum) {
    return std::holds_alternative<Datum::List>(child_of(datum, "table").value);
}

/// A Lua table is saved as a list of keys and values. This has them under their keys' JSON.
Datum by_key(const Datum& lua_table) {
    const Datum::List& list = list_in(child_of(lua_table, "table"));
    Datum::Table table;
    for (std::size_t i = 0; i + 1 < list.size(); i += 2) table[write_json(list[i])] = list[i + 1];
    return {std::move(table)};
}

Datum as_lua_table(const Datum& keyed) {
    Datum::List list;
    for (const auto& [key, value] : table_in(keyed))
        list.insert(list.end(), {read_json(key).value_or(Datum{}), value});
    return {Datum::Table{{"table", {std::move(list)}}}};
}

/// Changes `played` as `was` changed into `now`, wherever play has left it as it was.
void merge_edit(Datum& played, const Datum& was, const Datum& now) {
    if (is_same(was, now)) return;
    if (is_same(played, was)) {
        played = now;
    } else if (is_lua_table(played)) {
        Datum keyed = by_key(played);
        merge_edit(keyed, by_key(was), by_key(now));
        played = as_lua_table(keyed);
    } else if (std::holds_alternative<Datum::Table>(played.value)) {
        std::set<std::string> keys;
        for (const Datum* version : {&was, &now}) {
            for (const auto& entry : table_in(*version)) keys.insert(entry.first);
        }
        for (const std::string& key : keys) {
            merge_edit(make_child(played, key), child_of(was, key), child_of(now, key));
            if (is_empty(child_of(played, key))) erase_part(played, key);
        }
    }
}

/// The player gains or loses as many of each item as a new game now does.
void merge_holdings(Datum& played, const Datum& was, const Datum& now) {
    std::map<std::string, double> gained;
    for (const auto& [version, sign] : {std::pair{&was, -1}, {&now, 1}}) {
        for (const Datum& stack : list_in(*version))
            gained[std::string{text_in(child_of(stack, "item"))}] +=
                sign * number_at(stack, "count");
    }
    Datum::List stacks;
    const auto add = [&](const std::string& item, double count) {
        count += std::exchange(gained[item], 0);
        if (count > 0) stacks.push_back({Datum::Table{{"item", {item}}, {"count", {count}}}});
    };
    for (const Datum& stack : list_in(played))
        add(std::string{text_in(child_of(stack, "item"))}, number_at(stack, "count"));
    for (const auto& entry : gained) add(entry.first, 0);
    played.value = std::move(stacks);
}

/// A snapshot of a new game in `level`, once its `spawn` and `start` hooks have run. Their errors
/// are left for play to meet.
Datum opening_of(const Content& content, const std::string& level,
                 const std::vector<Assignment>& overrides) {
    Game game{content, {.level = level, .overrides = overrides}};
    Interface interface { game, {}, false };
    Scripts scripts{game, interface, Scripts::Mode::Play, prepare_for_scripts()};
    scripts.tick({}, std::exchange(game.world().events, {}));
    // Once more, for the hooks of what those spawned.
    if (!game.world().events.empty()) scripts.tick({}, std::exchange(game.world().events, {}));
    Datum opening = game.write();
    make_child(opening, "scripts") = scripts.write();
    return opening;
}

class CarryOver {
public:
    CarryOver(Datum& snapshot, const Content& before, const Content& after)
        : played_(snapshot), before_(before), after_(after) {
        for (const std::string& name : after.names<Script>()) {
            const Ref<Script> earlier = before.find<Script>(name);
            if (!earlier || earlier->source != after.get<Script>(name)->source)
                changed_scripts_.insert(name);
        }
    }

    void run(const std::vector<Assignment>& overrides) {
        const std::string here{text_in(child_of(played_, "level"))};
        const bool rules_changed =
            !changed_scripts_.empty() || sheet_named(before_.info().actors, player_sheet) !=
                                             sheet_named(after_.info().actors, player_sheet);
        for (const auto& [name, record] : table_in(child_of(played_, "levels"))) {
            const Ref<Level> old_level = before_.find<Level>(name),
                             level = after_.find<Level>(name);
            if (!old_level || !level) continue;
            const bool has_new = forget_changed_entities(*old_level, *level);
            if (name == here ? !rules_changed : !uses_changed_script(*level)) continue;
            was_ = opening_of(before_, name, overrides);
            now_ = opening_of(after_, name, overrides);
            if (name == here) merge_game();
            merge_placed(name);
            // A new entity has yet to run `spawn`, and would make its own a second time.
            if (!has_new) merge_made(name);
        }
    }

private:
    [[nodiscard]] bool uses_changed_script(const Level& level) const {
        return std::ranges::any_of(level.entities, [&](const PlacedEntity& entity) {
            return changed_scripts_.contains(entity.kind) ||
                   changed_scripts_.contains(get_text(entity.parameters, "script"));
        });
    }

    [[nodiscard]] bool is_living_enemy_of_changed_actor(const PlacedEntity& entity,
                                                        const Datum& record) const {
        const std::string actor = get_text(entity.parameters, "actor");
        bool gone = false;
        Archive::reading(part_at(record, {"combat", "vitals"}))("dead", gone);
        Archive::reading(record)("removed", gone);
        return is_a(entity, enemy_kind) && !gone &&
               sheet_named(before_.info().actors, actor) !=
                   sheet_named(after_.info().actors, actor);
    }

    /// True if the level now has an entity that the snapshot does not know.
    bool forget_changed_entities(const Level& old_level, const Level& level) {
        Datum& placed = place_at(played_, {"levels", level.name, "placed"});
        std::map<std::string_view, const Properties*> parameters;
        for (const PlacedEntity& entity : old_level.entities)
            parameters[entity.name] = &entity.parameters;
        bool has_new = false;
        for (const PlacedEntity& entity : level.entities) {
            const Properties* earlier = parameters[entity.name];
            if (earlier != nullptr &&
                (*earlier != entity.parameters ||
                 is_living_enemy_of_changed_actor(entity, child_of(placed, entity.name)))) {
                erase_part(placed, entity.name);
                erase_part(place_at(played_, {"scripts", "levels", level.name}), entity.name);
            }
            has_new |= is_empty(child_of(placed, entity.name));
        }
        return has_new;
    }

    void merge(Keys path) {
        const Datum &was = part_at(was_, path), &now = part_at(now_, path);
        if (!is_same(was, now)) merge_edit(place_at(played_, path), was, now);
    }

    void merge_game() {
        merge({"flags"});
        merge({"character"});
        merge({"story", "quests"});
        merge({"scripts", "data"});
        merge({"inventory", "equipped"});
        for (const char* where : {"carried", "stored"}) {
            merge_holdings(place_at(played_, {"inventory", where}),
                           part_at(was_, {"inventory", where}),
                           part_at(now_, {"inventory", where}));
        }
    }

    void merge_placed(const std::string& level) {
        merge({"levels", level, "music"});
        for (const auto& [name, record] : table_in(part_at(now_, {"levels", level, "placed"}))) {
            // One that has never run `spawn` is about to.
            if (is_empty(part_at(played_, {"scripts", "levels", level, name}))) continue;
            merge({"scripts", "levels", level, name});
            // Loading tells by this whether the maker has moved it.
            const Datum home = part_at(played_, {"levels", level, "placed", name, "home"});
            merge({"levels", level, "placed", name});
            place_at(played_, {"levels", level, "placed", name, "home"}) = home;
        }
    }

    void merge_made(const std::string& level) {
        merge({"levels", level, "made"});
        for (const auto& entry : table_in(part_at(now_, {"levels", level, "made"})))
            merge({"scripts", "levels", level, entry.first});
        const double played = number_at(part_at(played_, {"levels", level}), "names_made");
        const double now = number_at(part_at(now_, {"levels", level}), "names_made");
        place_at(played_, {"levels", level, "names_made"}).value = std::max(played, now);
    }

    Datum& played_;
    const Content& before_;
    const Content& after_;
    std::set<std::string> changed_scripts_;
    Datum was_, now_;  // the openings of the level in hand
};

}  // namespace

void carry_over(Datum& snapshot, const Content& before, const Content& after,
                const std::vector<Assignment>& overrides) {
    CarryOver{snapshot, before, after}.run(overrides);
}

}  // namespace murk
