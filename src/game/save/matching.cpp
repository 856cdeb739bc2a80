#include "game/save/migration_steps.hpp"

#include <algorithm>
#include <functional>
#include <list>

#include "core/format.hpp"
#include "core/text.hpp"
#include "game/base/values.hpp"

namespace murk {
namespace {

struct Candidate {
    std::string name;
    Fingerprint fingerprint;
    std::optional<std::size_t> index;  // among the level's entities; empty for a saved one
};

/// Two candidates of one kind are paired if this gives both the same text, and it is not empty.
using MatchKey = std::function<std::string(const Candidate&)>;

void pair_up(std::list<Candidate>& saved, std::list<Candidate>& present, const MatchKey& key_of,
             std::vector<EntityMatch>& matches) {
    std::multimap<std::pair<std::string, std::string>, std::list<Candidate>::iterator> waiting;
    for (auto each = saved.begin(); each != saved.end(); ++each) {
        if (std::string key = key_of(*each); !key.empty())
            waiting.emplace(std::pair{each->fingerprint.kind, std::move(key)}, each);
    }
    present.remove_if([&](const Candidate& now) {
        const auto found = waiting.extract({now.fingerprint.kind, key_of(now)});
        if (!found) return false;
        matches.push_back({found.mapped()->name, now.name, now.index.value_or(0),
                           found.mapped()->fingerprint, now.fingerprint});
        saved.erase(found.mapped());
        return true;
    });
}

}  // namespace

std::vector<EntityMatch> match_entities(const Datum& records, const Level& level,
                                        const GameInfo& info, const NameChanges& declared) {
    std::list<Candidate> saved, present;
    for (const auto& [name, record] : table_in(records))
        saved.push_back({name, read_fingerprint(record)});
    for (const PlacedEntity& placed : level.entities)
        present.push_back({placed.name, fingerprint_of(placed, info), present.size()});

    // The surest test comes first. Blender swaps names among copies, so a likeness beats a name.
    const std::array<MatchKey, 6> keys{
        [&](const Candidate& c) {
            if (c.index) return c.name;
            return declared.contains(c.name) ? declared.at(c.name) : std::string{};
        },
        [](const Candidate& c) { return format_text("{} {}", c.fingerprint.likeness, c.name); },
        [](const Candidate& c) { return std::to_string(c.fingerprint.likeness); },
        [](const Candidate& c) { return c.name; },
        [](const Candidate& c) { return lower_case(c.name); },
        [](const Candidate& c) {
            const Vec3 at = glm::round(c.fingerprint.home.position * 100.0f) + 0.0f;  // centimetres
            return format_text("{} {} {}", at.x, at.y, at.z);
        }};
    std::vector<EntityMatch> matches;
    for (const MatchKey& key : keys) pair_up(saved, present, key, matches);
    return matches;
}

float resemblance(const Datum& records, const Level& level, const GameInfo& info, bool by_spawns) {
    std::ptrdiff_t count = std::ranges::count_if(table_in(records), [](const auto& named) {
        return text_in(child_of(named.second, "kind")) != spawn_kind_name;
    });
    by_spawns &= count == 0;
    if (by_spawns) count = std::ssize(table_in(records));
    if (count == 0) return 0;
    const auto agrees = [&](const EntityMatch& match) {
        return (by_spawns || match.was.kind != spawn_kind_name) &&
               is_in_same_place(match.was, match.now);
    };
    const auto agreeing = std::ranges::count_if(match_entities(records, level, info, {}), agrees);
    return static_cast<float>(agreeing) / static_cast<float>(count);
}

}  // namespace murk
