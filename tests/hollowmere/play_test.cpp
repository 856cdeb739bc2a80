// The sample game as it is built, played from its title screen by recorded inputs alone.
#include <set>

#include "core/math.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using nlohmann::json;

const Path hollowmere = source_folder() / "games/hollowmere";

std::vector<json> trace_of(const std::string& recording) {
    const ScratchFolder folder;
    const Outcome outcome = run_program(build_folder() / "hollowmere",
                                        {"--replay", (hollowmere / "replays" / recording).string(),
                                         "--trace", (folder / "trace").string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::StartsWith("played")) << "it should meet no problem";
    return read_trace(folder / "trace");
}

json checked_game() {
    // With no Blender to be found, as on a player's machine.
    const Outcome outcome =
        run_murk({"check", hollowmere.string(), "--json"}, {"PATH=/nonexistent"});
    return json::parse(outcome.out);
}

Vec3 point_in(const json& numbers) {
    return {numbers.at(0).get<float>(), numbers.at(1).get<float>(), numbers.at(2).get<float>()};
}

Vec3 place_of(const json& report, const std::string& name) {
    for (const json& asset : report["assets"]) {
        for (const json& entity : asset["entities"]) {
            if (entity["name"] == name) return point_in(entity["pos"]);
        }
    }
    throw std::runtime_error{"no entity called " + name};
}

TEST(Hollowmere, HasNoWarningAndNeedsNoBlender) {
    EXPECT_EQ(checked_game()["problems"], json::array());
}

TEST(Hollowmere, TheDemoMeetsTheElfRidesTheCartAndReachesTheFarEnd) {
    const std::vector<json> trace = trace_of("demo.replay");
    const json report = checked_game();
    auto tick = trace.begin();
    const auto comes_next = [&](const auto& condition) {
        tick = std::find_if(tick, trace.end(), condition);
        return tick != trace.end();
    };
    const auto distance_to = [&](const json& line, const std::string& name) {
        return glm::distance(point_in(line["pos"]), place_of(report, name));
    };

    EXPECT_EQ(trace.front()["screen"], "title");
    ASSERT_TRUE(comes_next([&](const json& t) { return t["screen"] == "dialogue"; }));
    EXPECT_LT(distance_to(*tick, "elf"), 3);

    // The ravine is far deeper than this, so the way over it was the bridge.
    const auto talking = tick;
    ASSERT_TRUE(comes_next([&](const json& t) { return t["riding"] == true; }));
    EXPECT_TRUE(std::all_of(talking, tick, [](const json& t) { return t["pos"][1] > -1.5; }));
    // It was pushed along before it was boarded.
    EXPECT_GT(distance_to(*tick, "cart"), 1);

    ASSERT_TRUE(comes_next([&](const json& t) { return t["riding"] == false; }));
    EXPECT_GT(distance_to(*tick, "cart"), 30);
    ASSERT_TRUE(comes_next(
        [&](const json& t) { return t["level"] == "dungeon" && t["screen"] == "dialogue"; }));
    EXPECT_LT(distance_to(*tick, "far_end"), 4);

    EXPECT_TRUE(trace == trace_of("demo.replay")) << "a replay is exact";
}

TEST(Hollowmere, AWalkFromTheVillagePassesEveryCameraOfTheManorAndComesBack) {
    std::set<std::string> placed, passed;
    const json report = checked_game();
    for (const json& asset : report["assets"]) {
        const std::string level = Path{asset["file"].get<std::string>()}.stem().string();
        for (const json& camera : asset["cameras"])
            placed.insert(level + "/" + camera["name"].get<std::string>());
    }

    const std::vector<json> trace = trace_of("manor.replay");
    std::string live;
    int ticks_live = 0;
    for (const json& tick : trace) {
        ASSERT_EQ(tick["camera"].is_null(), tick["level"] == "village");
        const std::string camera =
            tick["camera"].is_null()
                ? ""
                : tick["level"].get<std::string>() + "/" + tick["camera"].get<std::string>();
        if (camera != live) {
            EXPECT_GT(ticks_live, 10) << live << " only flickered, at tick " << tick["tick"];
            ticks_live = 0;
            live = camera;
            if (!camera.empty()) passed.insert(camera);
        }
        ++ticks_live;
    }
    EXPECT_GE(placed.size(), 12);
    EXPECT_EQ(passed, placed);
    EXPECT_EQ(trace.back()["level"], "village");
}

}  // namespace
}  // namespace murk::test
