#include "core/format.hpp"
#include "player/session.hpp"
#include "scale/countryside.hpp"
#include "scale/memory.hpp"
#include "scale/scale.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

constexpr int few_levels = 4, many_levels = 40;

/// Each level has a large texture of its own, and a script that keeps a loop going and one of its
/// entities in `murk.data`.
void write_many_levels(const Path& folder) {
    const Path level = write_game({4, false, true}, folder);
    std::filesystem::copy_file("games/hollowmere/pictures/logo.png", folder / "levels/panel.png",
                               std::filesystem::copy_options::overwrite_existing);
    for (int i = 1; i <= many_levels; ++i)
        std::filesystem::copy_file(level, folder / format_text("levels/land{}.glb", i));
    std::filesystem::create_directories(folder / "scripts");
    std::ofstream{folder / "scripts/sound.lua"} << R"(return { load = function() end,
        spawn = function(self) murk.data[murk.level()] = self while true do murk.wait(1) end end })";
}

}  // namespace

void measure_visits(const Path& folder) {
    write_many_levels(folder);
    Pack pack = pack_on_disk(folder);
    const double before = settle_memory();
    const Content content{std::move(pack)};
    Session session{content, {.level = "land"}};
    print_heading({"Levels visited", "Resident, MiB", "Against the first row"});
    double first = 0;
    for (int i = 1; i <= many_levels; ++i) {
        session.game().travel(format_text("land{}", i), "");
        for (int tick = 0; tick < 2 * ticks_a_second; ++tick) session.tick({});
        if (i != few_levels && i != many_levels) continue;
        const double used = settle_memory() - before;
        if (i == few_levels) first = used;
        print("| {} | {:.1f} | {:.2f} |", i, used, used / first);
    }
}

}  // namespace murk::bench
