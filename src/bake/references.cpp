#include "bake/names.hpp"

#include <algorithm>

#include "asset/code.hpp"
#include "bake/markup/vocabulary.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

class ReferenceChecker {
public:
    ReferenceChecker(const GameSource& source, const BakedIndex& index, Problems& problems)
        : source_(source), index_(index), names_{source, index.models}, problems_(problems) {}

    void check_entity(const std::string& level, const PlacedEntity& entity) {
        const Place place{source_.levels.at(level).string(), entity.line, entity.name};
        const auto named = [&](std::string_view key) { return get_text(entity.parameters, key); };
        const EntityKind& kind = find_kind(built_in_kinds(), entity.kind);
        for (const auto& [name, value] : entity.parameters) {
            const KeySpec* key = find_key(kind.keys, name);
            if (key == nullptr) key = find_key(common_entity_keys(), name);
            if (key == nullptr) continue;
            for (const std::string& text :
                 key->many ? get_texts(entity.parameters, name) : std::vector{named(name)})
                complain(place, names_.fault_in(key->refers, text, named("model")));
        }
        check_wares(place, entity);
        if (find_key(kind.keys, "watch") != nullptr) {
            for (const std::string& name : get_texts(entity.parameters, "watch")) {
                const std::vector<PlacedEntity>& all = index_.entities.at(level);
                if (find_by_name(all, name) != nullptr) continue;
                complain(place,
                         format_text("'watch' names '{}', which is no entity of this level; {}",
                                     name, suggest(name, names_among(all))));
            }
        }
        const bool has_lock = find_key(kind.keys, "code") != nullptr;
        if (has_lock && !named("code").empty() && !dial_code(named("code")))
            complain(place, format_text("code is '{}', but must be {}", named("code"), code_rule));
        if (!is_a(entity, exit_kind)) return;

        check_spawn(place, get_text(entity.parameters, "level", level), named("spawn"));
    }

    /// `prefix` leads to these settings in game.toml.
    void check_settings(const std::string& prefix, const std::vector<Assignment>& assignments) {
        for (const auto& [typed, value] : assignments) {
            const std::string key = lower_case(typed);
            const auto line = source_.lines.find(prefix + key);
            const Place place{source_.settings_file.string(),
                              line == source_.lines.end() ? 0 : line->second};
            if (const KeySpec* setting = find_exact_key(setting_keys(), key))
                complain(place, names_.fault_in(setting->refers, value));
        }
    }

private:
    void complain(const Place& place, std::string message) {
        if (message.empty()) return;
        const bool forgiven = source_.is_bare() || extension_of(place.file) == ".room";
        problems_.add({forgiven ? Severity::Warning : Severity::Error, place, std::move(message)});
    }

    void check_wares(const Place& place, const PlacedEntity& entity) {
        const Properties& parameters = entity.parameters;
        const bool scripted =
            parameters.contains("script") || source_.scripts.contains(entity.kind);
        if (is_a(entity, pickup_kind) && !scripted && get_text(parameters, "item").empty())
            complain(place, "this pickup has no 'item'; set it to the name of one in items.toml");
        if (is_a(entity, npc_kind) && parameters.contains("sells") &&
            !sheet_named(source_.info.actors, player_sheet).contains("money")) {
            complain(place,
                     "a trader needs money; name an item as 'money' under [player] in actors.toml");
        }
    }

    void check_spawn(const Place& place, const std::string& level, const std::string& spawn) {
        const auto entities = index_.entities.find(level);
        if (spawn.empty() || entities == index_.entities.end()) return;
        const std::vector<std::string> spawns = names_of_kind(entities->second, spawn_kind_name);
        if (std::ranges::count(spawns, spawn) > 0) return;
        complain(place, format_text("level '{}' has no spawn called '{}'; {}", level, spawn,
                                    suggest(spawn, spawns)));
    }

    const GameSource& source_;
    const BakedIndex& index_;
    Names names_;
    Problems& problems_;
};

/// Empty if they cannot be known, as for flags and for a level that was not baked.
std::optional<std::vector<std::string>> present_names(const Rename& rename,
                                                      const GameSource& source,
                                                      const BakedIndex& index) {
    if (rename.kind == "items") return names_of(source.info.items);
    if (rename.kind == "actors") return names_of(source.info.actors);
    if (rename.kind == "quests") return names_of(source.info.quests);
    if (rename.kind == "levels") return names_of(source.levels);
    const auto level = index.entities.find(rename.level);
    if (rename.kind != "entities" || level == index.entities.end()) return std::nullopt;
    return names_among(level->second);
}

void check_renames(const GameSource& source, const BakedIndex& index, Problems& problems) {
    const std::vector<Rename>& renames = source.info.renames;
    for (const Rename& rename : renames) {
        const Place place{source.settings_file.string(), rename.line};
        if (rename.kind == "entities" && !source.levels.contains(rename.level))
            problems.error(place, no_such_asset("levels", source.levels, rename.level));
        const auto names = present_names(rename, source, index);
        const auto renames_it_again = [&](const Rename& next) {
            return next.kind == rename.kind && next.level == rename.level &&
                   next.from == rename.to && &next != &rename;
        };
        if (!names || std::ranges::count(*names, rename.to) > 0 ||
            std::ranges::any_of(renames, renames_it_again)) {
            continue;
        }
        problems.error(
            place, format_text("'{}' is renamed to '{}', which is not among the {}; {}",
                               rename.from, rename.to, rename.kind, suggest(rename.to, *names)));
    }
}

}  // namespace

void check_references(const GameSource& source, const BakedIndex& index, Problems& problems) {
    ReferenceChecker checker{source, index, problems};
    checker.check_settings("", source.info.settings);
    for (const auto& [level, assignments] : source.info.level_settings) {
        checker.check_settings("levels." + level + ".", assignments);
    }
    for (const auto& [level, entities] : index.entities) {
        for (const PlacedEntity& entity : entities) checker.check_entity(level, entity);
    }
    check_renames(source, index, problems);
}

}  // namespace murk
