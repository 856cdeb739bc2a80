#include "cli/blend/export_blend.hpp"
#include "cli/commands.hpp"
#include "script/scripts.hpp"

namespace murk {

BakedGame bake_and_check(const BakeRequest& request, const std::vector<Path>& outputs,
                         Problems& problems) {
    BakeRequest with_blender = request;
    with_blender.export_blend = [&](const Path& blend, const Path& folder) {
        return export_blend(blend, folder, problems);
    };
    BakedGame baked = bake_game(with_blender, problems);
    check_scripts(baked.scripts, problems);
    for (const Path& output : outputs) {
        const auto is_output = [&](const Path& input) {
            std::error_code missing;
            return std::filesystem::equivalent(input, output, missing);
        };
        if (std::ranges::any_of(baked.inputs, is_output)) {
            problems.error({output.string()},
                           "the game is made from this, so write to somewhere else");
        }
    }
    return baked;
}

Content load_game(const BakeRequest& request, const std::vector<Path>& outputs) {
    Problems problems;
    const BakedGame baked = bake_and_check(request, outputs, problems);
    report(problems);
    return Content{Pack{write_pack(baked.entries), request.path.string()}};
}

}  // namespace murk
