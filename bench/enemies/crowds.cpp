#include "enemies/crowds.hpp"

#include <unistd.h>

#include "player/session.hpp"
#include "scale/glb_writer.hpp"
#include "scale/scale.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

constexpr int small_crowd = 200, large_crowd = 2000;
constexpr double most_growth = 15;

constexpr const char* crowd_actors = R"([skeleton]
model = "skeleton"
run_speed = 2.5
sight = 40
cone = 360
memory = 3600
damage = 0
)";

/// It has a hook of each sort: one that waits for ever, one for every tick, and one for clip
/// events.
constexpr const char* crowd_script = R"(local chest = murk.vec(0, 1, 0)
return {
    spawn = function(self)
        while true do
            murk.wait(0.5)
            self.data.posts = #murk.all("marker")
            self.data.clear = not murk.ray(self.position + chest, murk.player().position + chest)
        end
    end,
    tick = function(self) self.data.post = murk.find("post").position end,
    event = function(self, name) self.data.last = name end,
}
)";

struct Crowd {
    const char* name;
    bool chases = true;
    bool scripted = false;
};

/// A field with 16 pillars, and enemies 1.2 m apart in a disc round the player.
void write_crowd(const Path& folder, const Crowd& crowd, int count) {
    for (const char* part : {"levels", "models", "scripts"})
        std::filesystem::create_directories(folder / part);
    for (const char* file : {"models/skeleton.glb", "models/skeleton.toml"}) {
        std::filesystem::copy_file(Path{"games/hollowmere"} / file, folder / file,
                                   std::filesystem::copy_options::overwrite_existing);
    }
    std::ofstream{folder / "game.toml"} << "id = \"crowd\"\n";
    std::ofstream{folder / "actors.toml"}
        << crowd_actors << (crowd.chases ? "" : "dormant = true\nwake_within = 0\n");
    std::ofstream{folder / "scripts/brain.lua"} << crowd_script;

    GlbWriter level;
    const std::array<GlbPrimitive, 1> ground{
        {{.positions = {{-45, 0, 45}, {45, 0, 45}, {45, 0, -45}, {-45, 0, -45}},
          .normals = std::vector<Vec3>(4, up),
          .colours = std::vector<Vec3>(4, Vec3{1}),
          .uvs = std::vector<Vec2>(4),
          .indices = {0, 1, 2, 0, 2, 3}}}};
    level.add_node("ground", {}, format_text(R"("mesh":{})", level.add_mesh(ground)));
    level.add_node("start", {}, R"("extras":{"entity":"spawn"})");
    for (int i = 0; i < 16; ++i) {
        level.add_node("pillar", Vec3{2 * (i % 4) - 3, 0, 2 * (i / 4) - 3} * 6.0f,
                       R"("extras":{"entity":"prop","radius":0.5,"height":3})");
    }
    const std::string extras = format_text(R"("extras":{{"entity":"enemy","actor":"skeleton"{}}})",
                                           crowd.scripted ? R"(,"script":"brain")" : "");
    for (int i = 0; i < count; ++i) {
        const auto turn = static_cast<float>(i + 5);
        level.add_node("enemy", look_direction(137.5f * turn) * (0.7f * std::sqrt(turn)), extras);
    }
    std::ofstream{folder / "scripts/game.lua"}
        << R"(murk.spawn("marker", murk.vec(0, 0, 0), { name = "post" }) return {})";
    level.write(folder / "levels/field.glb", R"("materials":[{"name":"earth"}])");
}

/// Mean CPU milliseconds a tick over 10 s, scripts included, while the crowd closes in.
double crowd_cost(const Path& folder, const Crowd& crowd, int count) {
    constexpr int settling_ticks = 60, measured = 600;
    write_crowd(folder, crowd, count);
    const Content content{Pack{build_pack(folder, false), folder.string()}};
    Session session{content, {.level = "field"}};
    const auto play = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) session.tick({});
    };
    play(settling_ticks);
    const Cost cost = cost_of([&] { play(measured); });
    if (session.met_error() || session.interface().is_paused())
        throw ContentError{{folder.string()}, "the crowd's game did not play to its end"};
    return cost.cpu / measured;
}

}  // namespace

void bench_crowds() {
    const Path folder =
        std::filesystem::temp_directory_path() / format_text("murk-crowd-{}", getpid());
    print_heading({"A tick in a crowd", "200 enemies, CPU ms", "2,000", "Ratio"});
    bool met = true;
    for (const Crowd& crowd : {Crowd{"Dormant", false}, Crowd{"Chasing"},
                               Crowd{"Chasing, each with a script", true, true}}) {
        const double few = crowd_cost(folder, crowd, small_crowd);
        const double many = crowd_cost(folder, crowd, large_crowd);
        print("| {} | {:.2f} | {:.2f} | {:.1f} |", crowd.name, few, many, many / few);
        met &= many <= most_growth * few;
    }
    std::filesystem::remove_all(folder);
    print("\nThe aim is a ratio of at most {}: {}.", most_growth, met ? "met" : "MISSED");
}

}  // namespace murk::bench
