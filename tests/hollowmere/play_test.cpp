// The sample game as it is built, played from its title screen by recorded inputs alone.
#include <set>

#include "core/math.hpp"
#include "game/progress/progress.hpp"
#include "hollowmere/built_game.hpp"
#include "player/replay.hpp"
#include "player/session.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using nlohmann::json;

std::vector<json> trace_of(const std::string& recording) {
    const ScratchFolder folder;
    const Outcome outcome =
        run_program(built_game, {"--replay", (hollowmere / "replays" / recording).string(),
                                 "--trace", (folder / "trace").string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                testing::MatchesRegex("([^\n]*: playing \\([0-9]+%\\)\n)*played [^\n]*\n"))
        << "it should meet no problem";
    return read_trace(folder / "trace");
}

Vec3 point_in(const json& numbers) {
    return {numbers.at(0).get<float>(), numbers.at(1).get<float>(), numbers.at(2).get<float>()};
}

float metres_ridden(const std::vector<json>& trace) {
    float metres = 0;
    for (std::size_t i = 1; i < trace.size(); ++i) {
        if (trace[i - 1]["riding"] == true && trace[i]["riding"] == true)
            metres += glm::distance(point_in(trace[i - 1]["pos"]), point_in(trace[i]["pos"]));
    }
    return metres;
}

std::string level_of(const json& asset) {
    return Path{asset["file"].get<std::string>()}.stem().string();
}

/// Each as LEVEL/NAME.
std::set<std::string> cameras_placed(const json& report) {
    std::set<std::string> placed;
    for (const json& asset : report["assets"]) {
        for (const json& camera : asset["cameras"])
            placed.insert(level_of(asset) + "/" + camera["name"].get<std::string>());
    }
    return placed;
}

/// The same, of those that were live for more than a flicker.
std::set<std::string> cameras_seen(const std::vector<json>& trace) {
    constexpr int flicker = 20;  // ticks
    std::set<std::string> seen;
    int ticks_live = 0;
    for (std::size_t i = 1; i < trace.size(); ++i) {
        const json& camera = trace[i]["camera"];
        ticks_live = camera == trace[i - 1]["camera"] ? ticks_live + 1 : 0;
        if (ticks_live == flicker && !camera.is_null())
            seen.insert(trace[i]["level"].get<std::string>() + "/" + camera.get<std::string>());
    }
    return seen;
}

void expect_every_save_point_used(const json& report, const std::vector<json>& trace) {
    int points = 0;
    for (const json& asset : report["assets"]) {
        for (const json& entity : asset["entities"]) {
            if (entity["kind"] != "save_point") continue;
            ++points;
            const auto saves_there = [&](const json& tick) {
                return tick["screen"] == "save" && tick["level"] == level_of(asset) &&
                       glm::distance(point_in(tick["pos"]), point_in(entity["pos"])) < 3;
            };
            EXPECT_TRUE(std::ranges::any_of(trace, saves_there)) << entity["name"];
        }
    }
    EXPECT_GE(points, 5);
}

// One test, because checking the game bakes it.
TEST(Hollowmere, HasNoWarningAndItsWalkthroughPassesEveryCameraToTheEnding) {
    // With no Blender to be found, as on a player's machine.
    const json report =
        json::parse(run_murk({"check", hollowmere.string(), "--json"}, {"PATH=/nonexistent"}).out);
    EXPECT_EQ(report["problems"], json::array());

    const std::vector<json> trace = trace_of("walkthrough.replay");
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.front()["screen"], "title");
    ASSERT_EQ(trace.back()["ended"], true) << stale;
    EXPECT_TRUE(std::ranges::all_of(trace, [](const json& tick) { return tick["health"] > 0; }));
    EXPECT_GT(metres_ridden(trace), 30);
    EXPECT_GE(cameras_placed(report).size(), 12);
    EXPECT_EQ(cameras_seen(trace), cameras_placed(report));
    expect_every_save_point_used(report, trace);
}

TEST(Hollowmere, TheWalkthroughNeitherFliesNorChangesASetting) {
    const Recording recording = read_recording(hollowmere / "replays/walkthrough.replay");
    ASSERT_FALSE(recording.empty());
    for (const InputRun& stretch : recording) {
        ASSERT_FALSE(stretch.input.holds(Action::Noclip));
        ASSERT_TRUE(stretch.options.empty());
    }
}

TEST(Hollowmere, TheDemoRidesTheCartAndWinsAFight) {
    const std::vector<json> trace = trace_of("demo.replay");
    ASSERT_FALSE(trace.empty());
    EXPECT_GT(metres_ridden(trace), 30) << stale;
    EXPECT_EQ(trace.back()["level"], "dungeon") << stale;
    EXPECT_EQ(trace.back()["screen"], "play") << stale;
    EXPECT_GT(trace.back()["health"], 0);

    const Content content = built_content();
    Session session{content, {}};
    for (const InputRun& stretch : read_recording(hollowmere / "replays/demo.replay")) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) session.tick(stretch.input);
    }
    EXPECT_GT(session.game().progress().character.experience, 0) << stale;
    EXPECT_EQ(session.game().state_hash(),
              std::stoull(trace.back()["hash"].get<std::string>(), nullptr, 16))
        << "a replay is exact";
}

TEST(Hollowmere, IsOneFileOfUnder30Megabytes) {
#ifndef MURK_RELEASE
    GTEST_SKIP() << "only a release is built for size";
#endif
    EXPECT_LT(std::filesystem::file_size(built_game), 30'000'000);
}

TEST(Hollowmere, APilotThatIsLostNamesTheLineAndKeepsTheOldRecording) {
    const ScratchFolder folder;
    std::filesystem::create_symlink(built_game, folder / "game");
    const Path route = folder.write("short.route", "begin 0\n\nexpect level cellar\n");
    const Path recording = folder.write("short.replay", "1 forward\n");
    const Outcome outcome = run_program(build_folder() / "hollowmere-pilot",
                                        {(folder / "game").string(), route.string()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("short.route:3: .*'cellar'.* in village at"));
    EXPECT_EQ(read_text_file(recording), "1 forward\n");
}

}  // namespace
}  // namespace murk::test
