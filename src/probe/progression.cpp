// The order in which a game opens up: keys, locks and exits, across levels.
#include "asset/schema/prop_keys.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/sheets/catalogue.hpp"
#include "probe/explored.hpp"

namespace murk::probing {
namespace {

/// A level and one of its things.
using ThingId = std::pair<std::size_t, std::uint32_t>;

/// How far a player has got who picks up, makes and opens all that they can.
struct PlayState {
    std::vector<std::vector<bool>> reached, met, opens;  // by level, then by stand or thing
    std::set<std::string, std::less<>> items;
    std::map<std::string, ThingId, std::less<>> sources;  // where each item was first had
    std::set<ThingId> forced;                             // locks that are taken to be open
};

std::vector<std::string> items_offered(const Content& content, const PlacedEntity& entity) {
    const Properties& own = entity.parameters;
    if (is_a(entity, pickup_kind)) return {get_text(own, "item")};
    if (is_a(entity, npc_kind)) return get_texts(own, "sells");
    if (is_a(entity, prop_kind) && is_breakable(own)) return get_texts(own, "drop");
    if (!is_a(entity, enemy_kind)) return {};
    std::vector<std::string> items = get_texts(own, "drop");
    for (const Properties* rules :
         {&own, &sheet_named(content.info().actors, get_text(own, "actor"))}) {
        for (std::string& item : inner_names(*rules, "drops")) items.push_back(std::move(item));
    }
    return items;
}

bool has_pickup_of(const Content& content, std::string_view item) {
    for (const std::string& name : content.names<Level>()) {
        for (const PlacedEntity& entity : content.get<Level>(name)->entities) {
            if (is_a(entity, pickup_kind) && get_text(entity.parameters, "item") == item)
                return true;
        }
    }
    return false;
}

/// Plays through the game, and finds what is to blame each time that play comes to a stop.
class Progression {
public:
    explicit Progression(std::vector<Explored>& levels)
        : levels_(levels),
          content_(levels.front().site->world.content),
          inventory_(levels.front().site->progress.inventory) {}

    std::vector<Finding> run(const ScriptNames& scripts, bool whole_game) {
        PlayState now = begin(scripts, whole_game);
        // A level that the player never gets to is still worth looking over.
        do {
            spread(now);
            while (force_a_lock(now)) spread(now);
        } while (enter_another_level(now));
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            levels_[level].reached = now.reached[level];
            levels_[level].opens = now.opens[level];
            if (levels_[level].survey.complete) list_unmet(now, level);
        }
        return std::move(findings_);
    }

private:
    [[nodiscard]] const Thing& thing(ThingId id) const {
        return levels_[id.first].site->things[id.second];
    }

    /// Returns the state before any move. Unless the levels are the whole game, every spawn counts
    /// as reached.
    [[nodiscard]] PlayState begin(const ScriptNames& scripts, bool whole_game) const {
        PlayState start;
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

    void gather_items(PlayState& start, const ScriptNames& scripts) const {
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

    bool enter(PlayState& now, const std::string& name, const std::string& spawn) const {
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

    /// Enters a level in which nothing has been reached. Returns false if there is none.
    bool enter_another_level(PlayState& now) const {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            if (std::ranges::count(now.reached[level], true) == 0 &&
                enter(now, levels_[level].name(), ""))
                return true;
        }
        return false;
    }

    /// Plays on until nothing more opens. Each level's `opens` changes as it is walked about.
    void spread(PlayState& now) const {
        for (bool changed = true; changed;) {
            changed = combine_items(now);
            for (std::size_t level = 0; level < levels_.size(); ++level) {
                walk_about(now, level);
                for (std::uint32_t i = 0; i < now.met[level].size(); ++i)
                    changed |= use(now, {level, i});
            }
        }
    }

    bool combine_items(PlayState& now) const {
        bool changed = false;
        for (const auto& [name, item] : inventory_.catalogue->items) {
            const auto is_held = [&](const std::string& part) { return now.items.contains(part); };
            if (!item.recipe.empty() && std::ranges::all_of(item.recipe, is_held))
                changed |= now.items.insert(name).second;
        }
        return changed;
    }

    void walk_about(PlayState& now, std::size_t index) const {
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

    bool use(PlayState& now, ThingId id) const {
        const Thing& used = thing(id);
        // What a survey left out may hold anything, and what breaks may be shot from anywhere.
        const bool is_shot = used.breaks && std::ranges::count(now.reached[id.first], true) > 0;
        const bool met =
            now.met[id.first][id.second] || is_shot || !levels_[id.first].survey.complete;
        const bool unlocked = used.key.empty() || used.script_opens ||
                              now.items.contains(used.key) || now.forced.contains(id);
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

    [[nodiscard]] std::vector<ThingId> locks_in_the_way(const PlayState& now) const {
        std::vector<ThingId> locks;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            for (std::uint32_t i = 0; i < now.met[level].size(); ++i) {
                if (now.met[level][i] && !now.opens[level][i]) locks.emplace_back(level, i);
            }
        }
        return locks;
    }

    [[nodiscard]] PlayState with_forced(PlayState trial, const std::vector<ThingId>& locks) const {
        trial.forced.insert(locks.begin(), locks.end());
        spread(trial);
        return trial;
    }

    /// Picks the lock that is most to blame for play having stopped.
    bool force_a_lock(PlayState& now) {
        const std::vector<ThingId> locks = locks_in_the_way(now);
        if (locks.empty()) return false;
        PlayState all_open = now;
        for (auto more = locks; !more.empty(); more = locks_in_the_way(all_open))
            all_open = with_forced(std::move(all_open), more);

        for (const ThingId& lock : locks) {
            if (all_open.items.contains(thing(lock).key)) continue;
            list_missing_key(lock);
            return now.forced.insert(lock).second;
        }
        for (const ThingId& lock : locks) {
            const PlayState beyond = with_forced(now, {lock});
            if (!beyond.items.contains(thing(lock).key)) continue;
            list_key_behind(lock, now, beyond, "its own lock");
            return now.forced.insert(lock).second;
        }
        list_key_behind(locks.front(), now, all_open, "locks that each need another's key");
        return now.forced.insert(locks.front()).second;
    }

    void list_missing_key(ThingId lock) {
        const Thing& locked = thing(lock);
        // A pickup that is out of reach is a finding of its own.
        if (has_pickup_of(content_, locked.key) || !content_.info().has_title_screen) return;
        list(lock,
             format_text("the {} '{}' at {} needs '{}', which the player can never get; place "
                         "a pickup of it within reach, or take off the lock",
                         locked.placed->kind, locked.placed->name,
                         describe_position(locked.place.position), locked.key));
    }

    /// The item itself, or a part of it, that is had only once the way is open.
    [[nodiscard]] std::string missing_part(std::string item, const PlayState& now,
                                           const PlayState& beyond) const {
        for (std::size_t depth = 0; depth < beyond.items.size(); ++depth) {
            const Item* made = inventory_.catalogue->find(item);
            if (beyond.sources.contains(item) || made == nullptr || made->recipe.empty()) break;
            item = now.items.contains(made->recipe.front()) ? made->recipe.back()
                                                            : made->recipe.front();
        }
        return item;
    }

    void list_key_behind(ThingId lock, const PlayState& now, const PlayState& beyond,
                         std::string_view what) {
        const Thing& locked = thing(lock);
        const std::string part = missing_part(locked.key, now, beyond);
        const auto found = beyond.sources.find(part);
        const ThingId source = found != beyond.sources.end() ? found->second : lock;
        list(source,
             format_text("the key '{}' is behind {}: the {} '{}' in level '{}' at {} needs it, and "
                         "{} comes from '{}' at {}; move that to the near side",
                         locked.key, what, locked.placed->kind, locked.placed->name,
                         levels_[lock.first].name(), describe_position(locked.place.position),
                         part == locked.key ? "it" : "its part '" + part + "'",
                         thing(source).placed->name,
                         describe_position(thing(source).place.position)));
    }

    void list_unmet(const PlayState& now, std::size_t index) {
        const Explored& level = levels_[index];
        for (std::uint32_t i = 0; i < level.site->things.size(); ++i) {
            const Thing& missed = level.site->things[i];
            if (!missed.needed || now.met[index][i]) continue;
            const Vec3 at = missed.place.position;
            float nearest = infinity;
            for (const Stand* stand : level.reached_stands())
                nearest = std::min(nearest, glm::distance(stand->feet(), at));
            if (nearest == infinity) return;  // no spawn has ground, which is said elsewhere
            list({index, i},
                 format_text("the {} '{}' at {} cannot be {} from anywhere that the player can get "
                             "to, the nearest being {:.1f} m away; move it, or open a way to it",
                             missed.is(save_point_kind) ? "save point" : missed.placed->kind,
                             missed.placed->name, describe_position(at),
                             missed.by_use ? "used" : "walked into", nearest));
        }
    }

    void list(ThingId id, std::string message) {
        findings_.push_back({"unreachable", levels_[id.first].name(), thing(id).place.position,
                             thing(id).placed->name, std::move(message)});
    }

    std::vector<Explored>& levels_;
    const Content& content_;
    const Inventory& inventory_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> follow_progression(std::vector<Explored>& levels, const ScriptNames& scripts,
                                        bool whole_game) {
    if (levels.empty()) return {};
    return Progression{levels}.run(scripts, whole_game);
}

}  // namespace murk::probing
