#include "bake/renames.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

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
    std::vector<std::string> names;
    for (const PlacedEntity& entity : level->second) names.push_back(entity.name);
    return names;
}

}  // namespace

void check_renames(const GameSource& source, const BakedIndex& index, Problems& problems) {
    const std::vector<Rename>& renames = source.info.renames;
    for (const Rename& rename : renames) {
        const Place place{source.settings_file.string(), rename.line};
        if (rename.kind == "entities" && !source.levels.contains(rename.level)) {
            problems.error(place, format_text("nothing in levels/ is called '{}'; {}", rename.level,
                                              suggest(rename.level, names_of(source.levels))));
        }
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

}  // namespace murk
