// What `murk check --compare` does.
#include "cli/blend/export_blend.hpp"
#include "cli/blend/export_folder.hpp"
#include "cli/compare/differences.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "import/folder/game_folder.hpp"
#include "import/scene_file.hpp"
#include "player/png.hpp"

namespace murk {
namespace {

void compare_file(const Path& blend, const Path& game_folder, const BakeSettings& settings,
                  const Path& picture, Problems& problems) {
    Comparison comparison;
    with_blender_views(blend, game_folder, [&](const Path& views) {
        comparison = compare_with_blender(views, settings);
    });
    make_export_folder(picture.parent_path());
    write_png(picture, comparison.sheet);
    log_line(format_text("{}: {} of {} objects in view differ: {}", blend.string(),
                         comparison.differing.size(), comparison.objects_seen, picture.string()));
    for (const auto& [object, share] : comparison.differing) {
        const std::string what =
            object.empty()
                ? "Murk draws something where Blender shows nothing"
                : format_text("{:.0f}% of it differs from Blender's picture", share * 100);
        problems.warn({blend.string(), 0, object},
                      format_text("{}; see the red in {}", what, picture.string()));
    }
}

}  // namespace

void compare_game(const Path& path, const Path& folder, Problems& problems) {
    Problems reported_by_the_check;
    const GameSource source = read_game_source(path, reported_by_the_check);
    const Path game_folder = source.is_bare() ? Path{} : source.folders.front();
    bool found = false;
    for (const AssetFiles* files : {&source.levels, &source.models}) {
        const bool is_level = files == &source.levels;
        const Path place = source.is_bare() ? folder : folder / (is_level ? "levels" : "models");
        for (const auto& named : *files) {
            if (!needs_blender(named.second)) {
                log_line(named.second.string() +
                         ": not compared, as Murk reads it without Blender");
                continue;
            }
            found = true;
            const Settings settings = source.info.settings_for(is_level ? named.first : "", {});
            problems.attempt([&] {
                compare_file(named.second, game_folder, settings.bake,
                             place / (named.first + ".png"), problems);
            });
        }
    }
    if (!found)
        problems.warn({path.string()}, "--compare found no .blend, .fbx or .obj file to compare");
}

}  // namespace murk
