#include "bake/references.hpp"

#include "asset/model.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

class ReferenceChecker {
public:
    ReferenceChecker(const GameSource& source, const BakedIndex& index, Problems& problems)
        : source_(source), index_(index), problems_(problems) {}

    void check_entity(const std::string& level, const PlacedEntity& entity) {
        const Place place{source_.levels.at(level).string(), entity.line, entity.name};
        const auto named = [&](std::string_view key) { return get_text(entity.parameters, key); };
        check_file(place, named("sound"), "sounds", source_.sounds);
        check_file(place, named("script"), "scripts", source_.scripts);
        check_file(place, named("model"), "models", source_.models);

        const auto model = index_.models.find(named("model"));
        if (model != index_.models.end() && !named("clip").empty() &&
            !find_clip(*model->second, named("clip"))) {
            complain(place, no_such_clip(*model->second, named("clip")));
        }
        if (entity.kind != "exit") return;
        check_file(place, named("level"), "levels", source_.levels);
        check_spawn(place, get_text(entity.parameters, "level", level), named("spawn"));
    }

    /// `prefix` leads to these settings in game.toml.
    void check_settings(const std::string& prefix, const std::vector<Assignment>& assignments) {
        for (const auto& [typed, value] : assignments) {
            const std::string key = lower_case(typed);
            const auto line = source_.lines.find(prefix + key);
            const Place place{source_.settings_file.string(),
                              line == source_.lines.end() ? 0 : line->second};
            if (key == "first_level") check_file(place, value, "levels", source_.levels);
            if (key == "player.model") check_file(place, value, "models", source_.models);
            if (key == "ui.font" || key == "ui.title_font")
                check_file(place, value, "fonts", source_.fonts);
            if (key == "ui.logo" || key == "ui.panel")
                check_file(place, value, "pictures", source_.pictures);
            if (key == "sound.ambience" || key.ends_with("music"))
                check_file(place, value, "sounds", source_.sounds);
        }
    }

private:
    void complain(const Place& place, std::string message) {
        const bool forgiven = source_.is_bare() || extension_of(place.file) == ".room";
        problems_.add({forgiven ? Severity::Warning : Severity::Error, place, std::move(message)});
    }

    void check_file(const Place& place, const std::string& name, std::string_view folder,
                    const AssetFiles& files) {
        if (name.empty() || files.contains(name)) return;
        complain(place,
                 format_text("nothing in {}/ is called '{}'; {}", folder, name,
                             source_.is_bare()
                                 ? "a bare file has no such folder, so put it in a game folder"
                                 : suggest(name, names_of(files))));
    }

    void check_spawn(const Place& place, const std::string& level, const std::string& spawn) {
        const auto entities = index_.entities.find(level);
        if (spawn.empty() || entities == index_.entities.end()) return;
        std::vector<std::string> spawns;
        for (const PlacedEntity& entity : entities->second) {
            if (entity.kind != "spawn") continue;
            if (entity.name == spawn) return;
            spawns.push_back(entity.name);
        }
        complain(place, format_text("level '{}' has no spawn called '{}'; {}", level, spawn,
                                    suggest(spawn, spawns)));
    }

    const GameSource& source_;
    const BakedIndex& index_;
    Problems& problems_;
};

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
}

}  // namespace murk
