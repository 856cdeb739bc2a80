#include "cli/load.hpp"

#include "asset/pack.hpp"
#include "cli/blend/export_blend.hpp"
#include "cli/cache/disk_store.hpp"
#include "cli/movie/export_movie.hpp"
#include "cli/strings/texts.hpp"
#include "core/file.hpp"
#include "game/input/recording.hpp"
#include "import/folder/game_folder.hpp"
#include "import/source_file.hpp"
#include "platform/progress_bar.hpp"
#include "player/outcome.hpp"
#include "player/script_clocks.hpp"
#include "script/scripts.hpp"

namespace murk {

BakedGame bake_and_check(const BakeRequest& request, const std::vector<Path>& outputs,
                         Problems& problems) {
    DiskStore disk;
    ProgressBar progress;
    BakeRequest equipped = request;
    if (equipped.store == nullptr) equipped.store = &disk;
    equipped.export_blend = [&](const Path& blend, const Path& folder) {
        return export_blend(blend, folder, problems, [&] {
            if (request.on_bake) request.on_bake(blend, 0);
        });
    };
    equipped.export_movie = [&](const Path& video, const Path& folder, Aspect aspect) {
        return export_movie(video, folder, aspect, [&] {
            if (request.on_bake) request.on_bake(video, 0);
        });
    };
    equipped.on_bake = [&](const Path& file, double done) {
        progress.begin(file.string() + ": baking");
        progress.show(done);
        if (request.on_bake) request.on_bake(file, done);
    };
    BakedGame baked = bake_game(equipped, problems);
    check_scripts(baked.scripts, problems);
    for (const Path& input : baked.inputs) {
        if (extension_of(input) != ".replay" || !baked.info) continue;
        problems.attempt([&] {
            parse_recording(read_text_file(input), input.string(), problems, baked.info->actions);
        });
    }
    for (const Path& output : outputs) {
        const auto is_output = [&](const Path& input) { return is_same_file(input, output); };
        if (std::ranges::any_of(baked.inputs, is_output)) {
            problems.error({output.string()},
                           "the game is made from this, so write to somewhere else");
        }
    }
    return baked;
}

void check_whole_game(const Path& path, const BakedGame& baked, Problems& problems) {
    check_translations(path, baked, problems);
    const std::optional<Path> folder = game_folder_of(path);
    if (!folder || baked.scripts.empty() || problems.has_errors()) return;
    problems.attempt([&] {
        for (Problem problem : trial_load_scripts(playable(baked, path), prepare_for_scripts())) {
            if (!problem.place.file.empty())
                problem.place.file = (*folder / problem.place.file).string();
            problems.add(std::move(problem));
        }
    });
}

Content playable(const BakedGame& baked, const Path& path) {
    return Content{Pack{write_quick_pack(baked.entries), path.string()}};
}

Content load_game(const BakeRequest& request, const std::vector<Path>& outputs) {
    Problems problems;
    const BakedGame baked = bake_and_check(request, outputs, problems);
    report(problems);
    return playable(baked, request.path);
}

}  // namespace murk
