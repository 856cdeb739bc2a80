#include "bake/sheets/read_sheets.hpp"
#include "bake/sheets/reviews.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

void check_patrol(const Level& level, const PlacedEntity& enemy, const Place& place) {
    for (const std::string& stop : get_texts(enemy.parameters, "patrol")) {
        if (std::ranges::count(level.entities, stop, &PlacedEntity::name) > 0) continue;
        const std::vector<std::string> markers = names_of_kind(level.entities, marker_kind_name);
        throw ContentError{place,
                           format_text("'patrol' names '{}', but there is no such marker; {}", stop,
                                       markers.empty() ? "give an empty entity = \"marker\""
                                                       : suggest(stop, markers))};
    }
}

void check_inner_rule(const std::string& name, const Value& value, const std::string& model,
                      const Names& names, const Place& place) {
    const Schema& keys = sheet_keys("actors.toml", "");
    const std::vector<std::string_view> parts = split(name, '.');
    const std::string table = std::string{parts[0]} + ".";
    std::vector<std::string> siblings = key_names(keys, name);
    std::erase_if(siblings, [&](const std::string& key) { return !key.starts_with(table); });
    if (siblings.empty() || parts.size() < 2) return;
    const KeySpec* key = find_sheet_key(keys, name);
    if (key == nullptr || std::ranges::count(siblings, name) == 0) {
        throw ContentError{
            place, format_text("an enemy cannot have '{}'; {}", name, suggest(name, siblings))};
    }
    const std::string text = as_text(read_value(*key, name, value, place));
    for (const std::string& fault : {names.fault_in(key->wildcard, std::string{parts[1]}),
                                     names.fault_in(key->refers, text, model)}) {
        if (!fault.empty()) throw ContentError{place, fault};
    }
}

}  // namespace

void review_placed_enemies(const Level& level, const Sheets& actors, const Names& names,
                           const std::string& file, Problems& problems) {
    for (const PlacedEntity& enemy : level.entities) {
        const Place place{file, enemy.line, enemy.name};
        if (is_a(enemy, npc_kind)) problems.attempt([&] { check_patrol(level, enemy, place); });
        if (!is_a(enemy, enemy_kind)) continue;
        const std::string actor = get_text(enemy.parameters, "actor");
        if (actor == player_sheet)
            problems.error(place, "[player] is not an enemy; name another table of actors.toml");
        problems.attempt([&] { check_patrol(level, enemy, place); });
        const std::string model =
            get_text(enemy.parameters, "model", get_text(sheet_named(actors, actor), "model"));
        for (const auto& own : enemy.parameters)
            problems.attempt([&] { check_inner_rule(own.first, own.second, model, names, place); });
    }
}

}  // namespace murk
