// Run from the top of the checkout:
//     murk-bench
//         [frames|scenes|hitches|plates|browser|occlusion|torch|weather|enemies|crowds|collision|
//          reload|scale|visits]
#include "bake/bake_game.hpp"
#include "cli/blend/export_blend.hpp"
#include "cli/movie/export_movie.hpp"
#include "collision/collision.hpp"
#include "drawing/hitches.hpp"
#include "drawing/places.hpp"
#include "drawing/plates.hpp"
#include "enemies/crowds.hpp"
#include "enemies/enemies.hpp"
#include "frames.hpp"
#include "import/scene_file.hpp"
#include "occlusion/occlusion.hpp"
#include "player/outcome.hpp"
#include "reload/reload.hpp"
#include "scale/scale.hpp"
#include "support/corpus.hpp"
#include "timing.hpp"
#include "torch/torch.hpp"
#include "weather/weather.hpp"
#include "web/browser.hpp"

namespace murk::bench {
namespace {

const Path hollowmere = "games/hollowmere";

BakedGame bake_folder(const Path& game, bool light, Problems& problems) {
    const auto exported = [&](const Path& blend, const Path& folder) {
        return export_blend(blend, folder, problems);
    };
    const auto converted = [](const Path& video, const Path& folder, Aspect aspect) {
        return export_movie(video, folder, aspect, [] {});
    };
    return bake_game(
        {.path = game, .light = light, .export_blend = exported, .export_movie = converted},
        problems);
}

Content bench_bake() {
    Problems problems;
    BakedGame baked;
    const Cost unlit = cost_of([&] { baked = bake_folder(hollowmere, false, problems); });
    const Cost lit = cost_of([&] { baked = bake_folder(hollowmere, true, problems); });
    report(problems);
    Bytes pack;
    const Cost packing = cost_of([&] { pack = write_pack(baked.entries); });

    print("Baking Hollowmere into {:.1f} MB (ms)", static_cast<double>(pack.size()) / 1e6);
    print("{:<22}{:>10}{:>7}{:>7}", "", "clock", "CPU", "cores");
    for (const auto& [name, cost] :
         {std::pair{"with no light", unlit}, {"in full", lit}, {"packing", packing}}) {
        print("{:<22}{:>10.0f}{:>7.0f}{:>7.2f}", name, cost.wall, cost.cpu, cost.cpu / cost.wall);
    }
    return Content{Pack{pack, hollowmere.string()}};
}

Content bake_horror() {
    const Path folder = "templates/horror";
    Problems problems;
    const BakedGame baked = bake_folder(folder, true, problems);
    report(problems);
    return Content{Pack{write_pack(baked.entries), folder.string()}};
}

void bench_levels() {
    const Path corpus = test::corpus_beside(".");
    print_heading({"Level", "Job", "Murk", "Bullet", "Jolt", "Each one's tally"});
    for (const Path& file :
         {hollowmere / "levels/village.glb", hollowmere / "levels/dungeon.glb",
          corpus / "gltf/level_zdm2/zdm2.glb", corpus / "gltf/level_dive/level.glb"}) {
        Problems problems;
        if (std::filesystem::exists(file))
            bench_collision(file.stem().string(), world_triangles(read_scene(file, problems)));
    }
}

}  // namespace
}  // namespace murk::bench

int main(int argc, char** argv) {
    return murk::run_guarded([&] {
        const std::string_view only = argc > 1 ? argv[1] : "";
        const auto wanted = [&](std::string_view part) { return only.empty() || only == part; };
        if (wanted("frames") || only == "scenes" || only == "plates" || only == "hitches" ||
            wanted("browser") || wanted("occlusion") || wanted("enemies") || wanted("torch") ||
            wanted("weather")) {
            const murk::Content content = murk::bench::bench_bake();
            if (wanted("frames")) murk::bench::bench_frames(content);
            if (only == "scenes") murk::bench::bench_places(content);
            if (only == "hitches") murk::bench::bench_hitches(content);
            if (only == "plates") murk::bench::bench_plates(content);
            if (wanted("browser"))
                murk::bench::bench_browser(content,
                                           murk::bench::hollowmere / "replays/walkthrough.replay");
            if (wanted("occlusion"))
                murk::bench::bench_occlusion(
                    content, murk::bench::hollowmere / "replays/walkthrough.replay");
            if (wanted("torch")) murk::bench::bench_torch(content, murk::bench::bake_horror());
            if (wanted("weather")) murk::bench::bench_weather(content);
            if (wanted("enemies")) murk::bench::bench_enemies(content);
        }
        if (wanted("enemies") || wanted("crowds")) murk::bench::bench_crowds();
        if (wanted("collision")) murk::bench::bench_levels();
        if (wanted("reload")) murk::bench::bench_reload(murk::bench::hollowmere, "village");
        if (wanted("scale")) murk::bench::bench_scale();
        if (wanted("visits")) murk::bench::bench_visits();
        return murk::Fine;
    });
}
