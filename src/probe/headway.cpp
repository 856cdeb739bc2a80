#include "probe/headway.hpp"

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/items/item_actions.hpp"
#include "game/kinds.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk::probing {
namespace {

std::vector<std::string> items_offered(const Content& content, const PlacedEntity& entity) {
    const Properties& own = entity.parameters;
    if (is_a(entity, pickup_kind)) return {get_text(own, "item")};
    if (is_a(entity, npc_kind)) return get_texts(own, "sells");
    if (!is_a(entity, enemy_kind)) return {};
    std::vector<std::string> items = get_texts(own, "drop");
    for (const Properties* rules :
         {&own, &sheet_named(content.info().actors, get_text(own, "actor"))}) {
        for (std::string& item : inner_names(*rules, "drops")) items.push_back(std::move(item));
    }
    return items;
}

}  // namespace

Playthrough::Playthrough(std::vector<Explored>& levels)
    : levels_(levels),
      content_(levels.front().site->world.content),
      inventory_(levels.front().site->progress.inventory) {}

Headway Playthrough::begin(const ScriptNames& scripts, bool whole_game) const {
    Headway start;
    for (const Explored& level : levels_) {
        start.reached.emplace_back(level.survey.stands.size());
        start.met.emplace_back(level.site->things.size());
        start.opens.emplace_back(level.site->things.size());
        for (const auto& [spawn, stand] : level.survey.spawns) {
            if (!whole_game || scripts.has(level.site->things[spawn].placed->name))
                start.reached.back()[stand] = true;
        }
        if (scripts.has(level.name())) enter(start, level.name(), "");
    }
    enter(start, starting_level(content_, {}), "");
    gather_items(start, scripts);
    return start;
}

void Playthrough::gather_items(Headway& start, const ScriptNames& scripts) const {
    for (const Stack& stack : inventory_.carried) start.items.insert(stack.item);
    for (const auto& [name, item] : inventory_.catalogue->items) {
        if (scripts.has(name)) start.items.insert(name);
    }
    for (const std::string& name : content_.names<Level>()) {
        const auto level = std::ranges::find(levels_, name, &Explored::name);
        // What lies in a level that was not wholly explored is taken on trust.
        if (level != levels_.end() && level->survey.complete) continue;
        for (const PlacedEntity& entity : content_.get<Level>(name)->entities) {
            for (const std::string& item : items_offered(content_, entity))
                start.items.insert(item);
        }
    }
}

bool Playthrough::enter(Headway& now, const std::string& name, const std::string& spawn) const {
    const auto level = std::ranges::find(levels_, name, &Explored::name);
    if (level == levels_.end()) return false;
    std::uint32_t chosen = no_index;
    for (const auto& [index, stand] : level->survey.spawns) {
        const std::string& own = level->site->things[index].placed->name;
        if (spawn.empty() ? chosen == no_index || lower_case(own) == "start" : own == spawn)
            chosen = stand;
    }
    std::vector<bool>& reached = now.reached[level - levels_.begin()];
    if (chosen == no_index || reached[chosen]) return false;
    reached[chosen] = true;
    return true;
}

bool Playthrough::enter_another_level(Headway& now) const {
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::vector<bool>& reached = now.reached[level];
        if (std::find(reached.begin(), reached.end(), true) == reached.end() &&
            enter(now, levels_[level].name(), "")) {
            return true;
        }
    }
    return false;
}

void Playthrough::spread(Headway& now) const {
    for (bool changed = true; changed;) {
        changed = combine_items(now);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            walk_about(now, level);
            for (std::uint32_t i = 0; i < now.met[level].size(); ++i)
                changed |= use(now, {level, i});
        }
    }
}

bool Playthrough::combine_items(Headway& now) const {
    bool changed = false;
    for (const auto& [name, item] : inventory_.catalogue->items) {
        const auto is_held = [&](const std::string& part) { return now.items.contains(part); };
        if (!item.recipe.empty() && std::ranges::all_of(item.recipe, is_held))
            changed |= now.items.insert(name).second;
    }
    return changed;
}

void Playthrough::walk_about(Headway& now, std::size_t index) const {
    Explored& level = levels_[index];
    level.opens = now.opens[index];
    std::vector<bool>& reached = now.reached[index];
    std::vector<std::uint32_t> queue;
    for (std::uint32_t i = 0; i < reached.size(); ++i) {
        if (reached[i]) queue.push_back(i);
    }
    while (!queue.empty()) {
        const Stand& stand = level.survey.stands[queue.back()];
        queue.pop_back();
        for (const Link& link : stand.links) {
            if (reached[link.to] || link.only_back || !level.allows(link.poses)) continue;
            reached[link.to] = true;
            queue.push_back(link.to);
        }
    }
    for (const auto& [stand, thing, poses] : level.survey.accesses) {
        if (reached[stand] && level.allows(poses)) now.met[index][thing] = true;
    }
}

bool Playthrough::use(Headway& now, ThingId id) const {
    const Thing& used = thing(id);
    // What a survey left out may hold anything.
    const bool met = now.met[id.first][id.second] || !levels_[id.first].survey.complete;
    const bool unlocked = used.key.empty() || used.script_opens || now.items.contains(used.key) ||
                          now.forced.contains(id);
    const bool opens = unlocked && (met || used.script_opens || !used.is(door_kind));
    bool changed = opens && !now.opens[id.first][id.second];
    if (opens) now.opens[id.first][id.second] = true;
    if (!met || !opens) return changed;

    for (const std::string& item : items_offered(content_, *used.placed)) {
        if (!now.items.insert(item).second) continue;
        now.sources[item] = id;
        changed = true;
    }
    const Properties& parameters = used.placed->parameters;
    if (used.is(exit_kind) && used.needed) {
        changed |= enter(now, get_text(parameters, "level", levels_[id.first].name()),
                         get_text(parameters, "spawn"));
    }
    return changed;
}

}  // namespace murk::probing
