#include "probe/progression.hpp"

#include "core/format.hpp"
#include "game/kinds.hpp"
#include "game/sheets/catalogue.hpp"
#include "probe/headway.hpp"

namespace murk::probing {
namespace {

bool has_pickup_of(const Content& content, std::string_view item) {
    for (const std::string& name : content.names<Level>()) {
        for (const PlacedEntity& entity : content.get<Level>(name)->entities) {
            if (is_a(entity, pickup_kind) && get_text(entity.parameters, "item") == item)
                return true;
        }
    }
    return false;
}

/// Finds what is to blame each time that play comes to a stop.
class Progression {
public:
    explicit Progression(std::vector<Explored>& levels)
        : levels_(levels),
          play_(levels),
          content_(levels.front().site->world.content),
          inventory_(levels.front().site->progress.inventory) {}

    std::vector<Finding> run(const ScriptNames& scripts, bool whole_game) {
        Headway now = play_.begin(scripts, whole_game);
        // A level that the player never gets to is still worth looking over.
        do {
            play_.spread(now);
            while (force_a_lock(now)) play_.spread(now);
        } while (play_.enter_another_level(now));
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            levels_[level].reached = now.reached[level];
            levels_[level].opens = now.opens[level];
            if (levels_[level].survey.complete) list_unmet(now, level);
        }
        return std::move(findings_);
    }

private:
    [[nodiscard]] std::vector<ThingId> locks_in_the_way(const Headway& now) const {
        std::vector<ThingId> locks;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            for (std::uint32_t i = 0; i < now.met[level].size(); ++i) {
                if (now.met[level][i] && !now.opens[level][i]) locks.emplace_back(level, i);
            }
        }
        return locks;
    }

    [[nodiscard]] Headway with_forced(Headway trial, const std::vector<ThingId>& locks) const {
        trial.forced.insert(locks.begin(), locks.end());
        play_.spread(trial);
        return trial;
    }

    /// Picks the lock that is most to blame for play having stopped.
    bool force_a_lock(Headway& now) {
        const std::vector<ThingId> locks = locks_in_the_way(now);
        if (locks.empty()) return false;
        Headway all_open = now;
        for (auto more = locks; !more.empty(); more = locks_in_the_way(all_open))
            all_open = with_forced(std::move(all_open), more);

        for (const ThingId& lock : locks) {
            if (all_open.items.contains(play_.thing(lock).key)) continue;
            list_missing_key(lock);
            return now.forced.insert(lock).second;
        }
        for (const ThingId& lock : locks) {
            const Headway beyond = with_forced(now, {lock});
            if (!beyond.items.contains(play_.thing(lock).key)) continue;
            list_key_behind(lock, now, beyond, "its own lock");
            return now.forced.insert(lock).second;
        }
        list_key_behind(locks.front(), now, all_open, "locks that each need another's key");
        return now.forced.insert(locks.front()).second;
    }

    void list_missing_key(ThingId lock) {
        const Thing& locked = play_.thing(lock);
        // A pickup that is out of reach is a finding of its own.
        if (has_pickup_of(content_, locked.key) || !content_.info().has_title_screen) return;
        list(lock,
             format_text("the {} '{}' at {} needs '{}', which the player can never get; place "
                         "a pickup of it within reach, or take off the lock",
                         locked.placed->kind, locked.placed->name,
                         describe_position(locked.place.position), locked.key));
    }

    /// The item itself, or a part of it, that is had only once the way is open.
    [[nodiscard]] std::string missing_part(std::string item, const Headway& now,
                                           const Headway& beyond) const {
        for (std::size_t depth = 0; depth < beyond.items.size(); ++depth) {
            const Item* made = inventory_.catalogue->find(item);
            if (beyond.sources.contains(item) || made == nullptr || made->recipe.empty()) break;
            item = now.items.contains(made->recipe.front()) ? made->recipe.back()
                                                            : made->recipe.front();
        }
        return item;
    }

    void list_key_behind(ThingId lock, const Headway& now, const Headway& beyond,
                         std::string_view what) {
        const Thing& locked = play_.thing(lock);
        const std::string part = missing_part(locked.key, now, beyond);
        const auto found = beyond.sources.find(part);
        const ThingId source = found != beyond.sources.end() ? found->second : lock;
        list(source,
             format_text("the key '{}' is behind {}: the {} '{}' in level '{}' at {} needs it, and "
                         "{} comes from '{}' at {}; move that to the near side",
                         locked.key, what, locked.placed->kind, locked.placed->name,
                         levels_[lock.first].name(), describe_position(locked.place.position),
                         part == locked.key ? "it" : "its part '" + part + "'",
                         play_.thing(source).placed->name,
                         describe_position(play_.thing(source).place.position)));
    }

    void list_unmet(const Headway& now, std::size_t index) {
        const Explored& level = levels_[index];
        for (std::uint32_t i = 0; i < level.site->things.size(); ++i) {
            const Thing& missed = level.site->things[i];
            if (!missed.needed || now.met[index][i]) continue;
            const Vec3 at = missed.place.position;
            float nearest = infinity;
            for (std::size_t stand = 0; stand < level.reached.size(); ++stand) {
                if (level.reached[stand])
                    nearest =
                        std::min(nearest, glm::distance(level.survey.stands[stand].feet(), at));
            }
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
        findings_.push_back({"unreachable", levels_[id.first].name(),
                             play_.thing(id).place.position, play_.thing(id).placed->name,
                             std::move(message)});
    }

    std::vector<Explored>& levels_;
    Playthrough play_;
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
