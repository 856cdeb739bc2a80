#include "core/format.hpp"
#include "platform/files.hpp"
#include "scale/countryside.hpp"
#include "scale/scale.hpp"
#include "watched.hpp"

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
    // The autosave falls between visits. It stays a while at each count that is measured, so that
    // the measure comes in time.
    std::ofstream{folder / "scripts/game.lua"} << format_text(
        R"(local visited, due, told = 0, 0, false
        return {{ tick = function()
            if murk.time() < due then return end
            if not told and (visited == {0} or visited == {1}) then
                print("stopwatch visited")
                told, due = true, murk.time() + 300
                return
            end
            visited, told, due = visited + 1, false, murk.time() + 3
            murk.start(function()
                murk.travel("land" .. visited)
                murk.save()
            end)
        end }})",
        few_levels, many_levels);
    std::ofstream{folder / "idle.replay"} << "1000000\n";
}

}  // namespace

void measure_visits(const Path& folder) {
    write_many_levels(folder);
    const Path game = folder / "game";
    const Bytes player = read_file(Path{MURK_HOLLOWMERE}.parent_path() / "murk-player");
    write_file(game, attach_pack(player, build_pack(folder, false)), OutputFile::Mode::Program);
    Watched playing{{"sh", "-c", R"(echo "stopwatch $$"; exec "$@")", "sh", game.string(),
                     "--level", "land", "--replay", (folder / "idle.replay").string(), "--saves",
                     (folder / "saves").string()}};
    playing.wait();
    print_heading({"Levels visited", "Peak memory, MiB", "Against the first row"});
    double first = 0;
    for (const int levels : {few_levels, many_levels}) {
        playing.wait();
        const double used = playing.peak_mebibytes();
        if (levels == few_levels) first = used;
        print("| {} | {:.1f} | {:.2f} |", levels, used, used / first);
    }
}

}  // namespace murk::bench
