// Levels with faults planted in them, probed and replayed as a maker would.
#include <sched.h>

#include "core/text.hpp"
#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsEmpty;

Vec3 position_in(const json& record) {
    const json& numbers = record.at("pos");
    return {numbers.at(0).get<float>(), numbers.at(1).get<float>(), numbers.at(2).get<float>()};
}

/// Four walls and no floor. The corners are x and z.
void wall_in(GltfObject& object, Vec2 min, Vec2 max, float low = 0, float high = 8) {
    const std::array<Vec2, 5> corners{min, {max.x, min.y}, max, {min.x, max.y}, min};
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 a = corners[i], b = corners[i + 1];
        object.quad({a.x, low, a.y}, {b.x, low, b.y}, {b.x, high, b.y}, {a.x, high, a.y});
    }
}

/// A square floor with a rectangle left out.
void floor_around(GltfObject& object, Vec2 min, Vec2 max, Vec2 gap_min, Vec2 gap_max) {
    object.floor(min, {gap_min.x, max.y}).floor({gap_max.x, min.y}, max);
    object.floor({gap_min.x, min.y}, {gap_max.x, gap_min.y});
    object.floor({gap_min.x, gap_max.y}, {gap_max.x, max.y});
}

GltfObject& place(GltfBuilder& level, const std::string& name, const char* kind, Vec3 at) {
    return level.object(name).at(at).property("entity", kind);
}

/// A wall along z = -3, from x = -6 to 6, with a door in its middle.
GltfObject& divide_by_door(GltfBuilder& level) {
    level.object("Divide")
        .box({-6, 0, -3.1f}, {-0.6f, 8, -2.9f})
        .box({0.6f, 0, -3.1f}, {6, 8, -2.9f})
        .box({-0.6f, 2.2f, -3.1f}, {0.6f, 8, -2.9f});
    return place(level, "Door", "door", {-0.6f, 0, -3}).box({0, 0, -0.05f}, {1.2f, 2.2f, 0.05f});
}

void build_yard(GltfBuilder& level, bool with_floor = true) {
    place(level, "start", "spawn", {0, 0, 0});
    wall_in(level.object("Yard"), {-6, -6}, {6, 6});
    if (with_floor) level.object("Yard").floor({-6, -6}, {6, 6});
}

class Probing : public testing::Test {
protected:
    Probing() {
        folder.write("game/game.toml", "first_level = \"main\"\n");
        folder.write("game/items.toml",
                     "[herb]\n[key]\n[bow]\n[bit]\n[made_key]\nrecipe = [\"bow\", \"bit\"]\n");
    }

    [[nodiscard]] std::string game() const { return (folder / "game").string(); }

    json probe(std::vector<std::string> more = {}) {
        level.write(folder / "game/levels/main.glb");
        more.insert(more.begin(), {"probe", game(), "--json"});
        outcome = run_murk(more, {"XDG_CACHE_HOME=" + (folder / "cache").string()});
        EXPECT_FALSE(outcome.out.empty()) << outcome.err;
        json findings = json::parse(outcome.out).at("findings");
        EXPECT_EQ(outcome.status, findings.empty() ? 0 : 1) << outcome.err;
        return findings;
    }

    /// Runs the very command that the finding gives.
    std::vector<json> replay(const json& finding) {
        std::vector<std::string> arguments;
        const std::string command = finding.at("command");
        for (const std::string_view word : split_words(command)) arguments.emplace_back(word);
        arguments.erase(arguments.begin());
        arguments.insert(arguments.end(), {"--trace", (folder / "trace").string()});
        const Outcome played = run_murk(arguments);
        EXPECT_EQ(played.status, 0) << played.err;
        return read_trace(folder / "trace");
    }

    static void expect_at(const json& finding, const char* kind, Vec3 at, float within) {
        EXPECT_EQ(finding["kind"], kind) << finding;
        EXPECT_LE(glm::distance(position_in(finding), at), within) << finding;
    }

    void plant_faults() {
        build_yard(level, false);
        GltfObject& yard = level.object("Yard");
        floor_around(yard, {-6, -6}, {0, 6}, {-4.5f, 2}, {-3.3f, 3.2f});
        floor_around(yard, {0, -6}, {6, 6}, {2.5f, 2}, {4.5f, 4});
        wall_in(yard, {2.5f, 2}, {4.5f, 4}, -2, 0);
        yard.floor({2.5f, 2}, {4.5f, 4}, -2);
        yard.box({4, 0, -2}, {6, 5, 0});
        place(level, "High herb", "pickup", {5, 5, -1}).property("item", "herb");
        divide_by_door(level).property("key", "key");
        place(level, "Key", "pickup", {-3, 0, -5}).property("item", "key");
        place(level, "Candle", "save_point", {4, 0.5f, -5}).scaled(Vec3{0.2f});
    }

    ScratchFolder folder;
    GltfBuilder level;
    Outcome outcome;
};

TEST_F(Probing, CrawlsClimbsAndDivesOnlyWhereThePlayerCan) {
    build_yard(level, false);
    GltfObject& yard = level.object("Yard");
    floor_around(yard, {-6, -6}, {6, 6}, {2, 2}, {5, 5});
    wall_in(yard, {2, 2}, {5, 5}, -5, 0);
    yard.floor({2, 2}, {5, 5}, -5).box({-6, 1, -6}, {0, 8, -2}).box({3, 0, -6}, {6, 5, -3});
    place(level, "In the vent", "pickup", {-5, 0.1f, -5.5f}).property("item", "herb");
    place(level, "On the roof", "pickup", {5, 5.1f, -5}).property("item", "herb");
    place(level, "In the well", "pickup", {3, -4.9f, 3}).property("item", "herb");
    const json before = probe();
    EXPECT_THAT(before.dump(), testing::AllOf(HasSubstr("In the vent"), HasSubstr("On the roof"),
                                              HasSubstr("stuck")));

    folder.write("game/game.toml", "first_level = \"main\"\n[player]\ncrouch_height = 0.9\n");
    place(level, "Ladder", "ladder", {4, 0, -3}).box({-0.3f, 0, 0}, {0.3f, 5, 0.1f});
    GltfObject& water = place(level, "Water", "water", {0, -0.4f, 0}).floor({2, 2}, {5, 5});
    water.property("depth", 5);
    EXPECT_THAT(probe(), IsEmpty());

    water.at({0, -1.5f, 0});
    const json low = probe();
    ASSERT_EQ(low.size(), 1) << low;
    expect_at(low[0], "stuck", {3.5f, -3.5f, 3.5f}, 3);
}

TEST_F(Probing, CrawlsUnderADoorThatRisesOnlyAsHighAsItsVent) {
    build_yard(level, false);
    level.object("Yard").floor({-6, -6}, {6, 6}).box({-6, 1, -6}, {6, 8, -2});
    place(level, "Grille", "door", {0, 0, -2}).box({-6, 0, 0}, {6, 1, 0.02f}).property("rise", 1);
    place(level, "In the vent", "pickup", {0, 0.1f, -5.5f}).property("item", "herb");
    folder.write("game/game.toml", "first_level = \"main\"\n[player]\ncrouch_height = 0.9\n");
    EXPECT_THAT(probe(), IsEmpty());
}

TEST_F(Probing, FindsEachPlantedFaultAndItsReplayShowsIt) {
    plant_faults();
    // The replays have to sit through this.
    folder.write("game/scripts/game.lua",
                 "return { start = function() murk.cutscene(function()\n"
                 "  murk.say('Once upon a time.') murk.wait(1) end) end }");
    const json findings = probe({"--map", (folder / "map.png").string()});
    ASSERT_EQ(findings.size(), 4) << findings;
    expect_at(findings[0], "hole", {-3.9f, 0, 2.6f}, 0.9f);
    expect_at(findings[1], "stuck", {3.5f, -2, 3}, 1);
    expect_at(findings[2], "unreachable", {-3, 0, -5}, 0.01f);
    EXPECT_THAT(findings[2]["message"], HasSubstr("behind its own lock: the door 'Door'"));
    expect_at(findings[3], "unreachable", {5, 5, -1}, 0.01f);
    EXPECT_THAT(findings[3]["message"], HasSubstr("(Blender 5.0, 1.0, 5.0)"));
    EXPECT_GT(std::filesystem::file_size(folder / "map.png"), 1000);

    const std::vector<json> fall = replay(findings[0]);
    EXPECT_NEAR(position_in(fall.front()).y, 0, 0.3f);
    EXPECT_LT(position_in(fall.back()).y, -12);
    const std::vector<json> trap = replay(findings[1]);
    EXPECT_NEAR(position_in(trap.front()).y, 0, 0.3f);
    EXPECT_NEAR(position_in(trap.back()).y, -2, 0.05f);
    EXPECT_THAT(findings[1]["replay"], testing::StartsWith((folder / "cache").string()));
}

TEST_F(Probing, GivesTheSameReportOnOneCore) {
    plant_faults();
    probe({"--replays", (folder / "replays").string()});
    const Outcome alone = run_program(
        "taskset", {"-c", std::to_string(sched_getcpu()), (build_folder() / "murk").string(),
                    "probe", game(), "--json", "--replays", (folder / "replays").string()});
    EXPECT_EQ(alone.out, outcome.out);
}

TEST_F(Probing, TooFewTicksGiveAWarningAndNoFalseAlarm) {
    build_yard(level);
    divide_by_door(level);
    place(level, "Herb", "pickup", {5, 0, -5}).property("item", "herb");
    EXPECT_THAT(probe({"--ticks", "300"}), IsEmpty());
    EXPECT_THAT(outcome.err, HasSubstr("raise --ticks"));
}

/// Each pickup needs one of the ways about, and taking that away must be noticed.
class ProbingWays : public Probing, public testing::WithParamInterface<std::string> {};

TEST_P(ProbingWays, IsCleanUntilAWayIsTakenOut) {
    const std::string& missing = GetParam();
    build_yard(level, false);
    GltfObject& yard = level.object("Yard");
    floor_around(yard, {-6, -6}, {6, 6}, {1, 1}, {6, 3});
    wall_in(yard, {1, 1}, {6, 3}, -2, 0);
    yard.floor({1, 1}, {6, 3}, -2);
    for (int step = 1; step < 8 && missing != "stairs"; ++step)
        yard.box({6 - 0.4f * step, -2, 1}, {6.4f - 0.4f * step, -0.25f * step, 3});
    yard.box({-6, 0, 2}, {-3, 4.5f, 6});
    if (missing != "lift")
        place(level, "Lift", "lift", {-2, 0, 5})
            .box({-1, -0.1f, -1}, {1, 0.05f, 1})
            .property("rise", 4.5);
    place(level, "Upstairs", "pickup", {-5.5f, 4.5f, 5.5f}).property("item", "key");
    if (missing == "door") {
        level.object("Divide").box({-6, 0, -3.1f}, {6, 8, -2.9f});
    } else {
        divide_by_door(level).property("key", "key");
    }
    place(level, "Keeper", "npc", {3, 0, -3.6f}).property("say", "Well met.");

    const json findings = probe();
    ASSERT_EQ(findings.size(), missing == "nothing" ? 0 : 1) << findings;
    if (missing == "stairs") expect_at(findings[0], "stuck", {3.5f, -2, 2}, 2);
    if (missing == "lift") expect_at(findings[0], "unreachable", {-5.5f, 4.5f, 5.5f}, 0.01f);
    if (missing == "door") expect_at(findings[0], "unreachable", {3, 0, -3.6f}, 0.05f);
}

INSTANTIATE_TEST_SUITE_P(Probe, ProbingWays, testing::Values("nothing", "stairs", "lift", "door"),
                         [](const auto& missing) { return missing.param; });

TEST_F(Probing, RidesACartOverWhatCannotBeWalked) {
    place(level, "start", "spawn", {0, 0, 0});
    GltfObject& mine = level.object("Mine");
    wall_in(mine, {-2.5f, -16}, {2.5f, 2}, -3);
    mine.box({-2.5f, -3, -3}, {2.5f, 0, 2}).box({-2.5f, -3, -16}, {2.5f, 0, -12});
    mine.floor({-2.5f, -12}, {2.5f, -3}, -3);
    level.object("Rails").edge({1, 0, -1}, {1, 0, -14});
    place(level, "Cart", "cart", {1, 0, -1})
        .box({-0.4f, 0.1f, -0.6f}, {0.4f, 0.7f, 0.6f})
        .property("track", "Rails");
    place(level, "Herb", "pickup", {-2, 0, -15}).property("item", "herb");
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    expect_at(findings[0], "stuck", {0, -3, -7.5f}, 5);
}

TEST_F(Probing, OpensADrawerForWhatIsInIt) {
    build_yard(level);
    level.object("Desk").box({-0.8f, 0, -1.9f}, {0.8f, 0.9f, -1});
    GltfObject& drawer = place(level, "Drawer", "door", {0, 0.55f, -1});
    drawer.box({-0.4f, 0, 0}, {0.4f, 0.3f, 0.02f}).property("slide", 0.9);
    place(level, "Herb", "pickup", {0, 0.56f, -1.25f}).property("item", "herb");
    EXPECT_THAT(probe(), IsEmpty());
    drawer.property("key", "key");
    EXPECT_THAT(probe().dump(), HasSubstr("'Drawer'"));
}

TEST_F(Probing, OpensATrapdoorInItsReplay) {
    build_yard(level, false);
    floor_around(level.object("Yard"), {-6, -6}, {6, 6}, {2, 2}, {4, 4});
    place(level, "Hatch", "door", {2, 0, 2}).box({0, -0.1f, 0}, {2, 0, 2}).property("slide", -2.0);
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    expect_at(findings[0], "hole", {3, 0, 3}, 1.5f);
    EXPECT_LT(position_in(replay(findings[0]).back()).y, -12);
}

TEST_F(Probing, FollowsKeysThroughLevelsRecipesDropsAndTraders) {
    build_yard(level);
    place(level, "Way", "exit", {5, 1, 5}).property("level", "vault").property("key", "made_key");
    place(level, "Trader", "npc", {-4, 0, 4}).property("sells", "bow");
    folder.write("game/actors.toml", "[player]\nmoney = \"herb\"\n[rat]\ndrops.bit = 1\n[mouse]\n");
    folder.write("game/items.toml",
                 "[herb]\n[bow]\nprice = 1\n[bit]\n[made_key]\nrecipe = [\"bow\", \"bit\"]\n");
    GltfObject& enemy = place(level, "Beast", "enemy", {4, 0, -4}).property("actor", "rat");
    GltfBuilder vault;
    build_yard(vault);
    place(vault, "Bit", "pickup", {1, 0, 2}).property("item", "bit");
    vault.write(folder / "game/levels/vault.glb");
    EXPECT_THAT(probe(), IsEmpty());

    enemy.property("actor", "mouse");
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    EXPECT_EQ(findings[0]["level"], "vault");
    EXPECT_THAT(findings[0]["message"], HasSubstr("its part 'bit' comes from 'Bit'"));
    EXPECT_THAT(probe({"--level", "main"}), IsEmpty());
}

TEST_F(Probing, TrustsWhatAScriptMayOpenOrGive) {
    build_yard(level);
    GltfObject& door = divide_by_door(level).property("locked", true);
    place(level, "Herb", "pickup", {0, 0, -5.5f}).property("item", "herb");
    EXPECT_THAT(probe(), IsEmpty());

    door.property("key", "key");
    folder.write("game/scripts/game.lua",
                 "-- murk.give('key')\nreturn { start = function() murk.count('key') end }");
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    EXPECT_THAT(findings[0]["message"], HasSubstr("needs 'key', which the player can never get"));

    folder.write("game/scripts/game.lua", "return { start = function() murk.give('key') end }");
    EXPECT_THAT(probe(), IsEmpty());

    folder.write("game/scripts/game.lua", "--[=[\nmurk.give('key')\n]=] return {}");
    EXPECT_EQ(probe().size(), 1);
    folder.write("game/scripts/game.lua",
                 "return { start = function() murk.say([[It's yours]]) murk.give('key') end }");
    EXPECT_THAT(probe(), IsEmpty());
}

class ProbingARoom : public Probing {
protected:
    ProbingARoom() {
        build_yard(level);
        level.object("Above").at({0, 14, 0}).rotated(look_rotation(0, -90)).camera(60);
    }

    void add_zone(const char* camera, Vec2 min, Vec2 max) {
        level.object("Zone " + std::to_string(++zones_))
            .box({min.x, 0, min.y}, {max.x, 3, max.y})
            .property("zone", camera);
    }

private:
    int zones_ = 0;
};

TEST_F(ProbingARoom, OnlyWhatIsDrawnHidesThePlayer) {
    add_zone("Above", {-6, -6}, {6, 6});
    GltfObject& canopy = level.object("Canopy").box({2, 2.2f, 2}, {6, 2.3f, 6});
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    expect_at(findings[0], "unseen", {4.2f, 0, 4.2f}, 0.7f);
    EXPECT_THAT(findings[0]["message"], HasSubstr("wholly hidden from the live camera, 'Above'"));
    canopy.property("visible", false);
    EXPECT_THAT(probe(), IsEmpty());
}

TEST_F(ProbingARoom, FindsFloorOutOfFrameAndFloorWithNoZone) {
    add_zone("Above", {-3, -6}, {3, 6});
    level.object("Narrow").at({4.5f, 14, -3}).rotated(look_rotation(0, -90)).camera(30);
    add_zone("Narrow", {3, -6}, {6, 6});
    const json findings = probe();
    ASSERT_EQ(findings.size(), 2) << findings;
    const bool west_first = position_in(findings[0]).x < 0;
    const json &bare = findings[west_first ? 0 : 1], &cropped = findings[west_first ? 1 : 0];
    expect_at(bare, "unseen", {-4.6f, 0, 0}, 0.7f);
    EXPECT_THAT(bare["message"], HasSubstr("no zone covers"));
    expect_at(cropped, "unseen", {4.3f, 0, 3.3f}, 0.8f);
    EXPECT_THAT(cropped["message"], HasSubstr("out of frame for the live camera, 'Narrow'"));
}

TEST_F(ProbingARoom, LooksAsACameraThatPansOrRidesWould) {
    add_zone("Narrow", {-6, -6}, {6, 6});
    GltfObject& narrow = level.object("Narrow").at({0, 3, 5.5f}).camera(20);
    EXPECT_THAT(probe().dump(), HasSubstr("out of frame for the live camera, 'Narrow'"));
    narrow.property("pan", true);
    EXPECT_THAT(probe(), IsEmpty());

    level.object("Screen").box({-6, 0, 0}, {3, 8, 0.2f});
    EXPECT_THAT(probe().dump(), HasSubstr("wholly hidden from the live camera, 'Narrow'"));
    level.object("Rail").edge({5.5f, 3, -6}, {5.5f, 3, 6});
    narrow.property("track", "Rail");
    EXPECT_THAT(probe(), IsEmpty());
}

TEST_F(ProbingARoom, OnlyWhatEveryVariantOfAPlateHidesIsHiddenEvenAsItPans) {
    // The first row is left clear, since a picture that is opaque all over has no foreground.
    const auto paint = [&](const char* name, bool hides) {
        std::vector<Rgba8> pixels(40 * 30, {0, 0, 0, std::uint8_t(hides ? 255 : 0)});
        std::fill_n(pixels.begin(), 40, Rgba8{0, 0, 0, 0});
        folder.write(Path{"game/levels"} / name, text_of(png_bytes(40, 30, pixels)));
    };
    paint("shut.png", true);
    paint("open.png", false);
    const auto findings_with = [&](const std::string& lines) {
        const Path room = folder.write("game/levels/hall.room", lines + R"(
            bbox -3 0 -3  3 3 -2
            bbox -3 0 2  3 3 3
            bbox -3 0 -3  -2 3 3
            bbox 2 0 -3  3 3 3
            camera -60 0 0  0 9 5  90 A
            trigger -2 0 -2  2 3 2  A
            spawn 0 0 0)");
        return run_murk({"probe", room.string(), "--json"}).out;
    };
    for (const std::string pans : {"", "pan A\n"}) {
        EXPECT_THAT(findings_with(pans + "bg A shut\nbg A shut when=b"),
                    HasSubstr("wholly hidden"));
        EXPECT_THAT(findings_with(pans + "bg A shut\nbg A open when=b"), Not(HasSubstr("hidden")));
    }
}

TEST_F(Probing, ShowsAFallThroughADoorUnderTheFollowCamera) {
    folder.write("game/game.toml", "first_level = \"main\"\nplayer.view = \"follow\"\n");
    build_yard(level, false);
    floor_around(level.object("Yard"), {-6, -6}, {6, 6}, {2, -5.5f}, {4, -4});
    divide_by_door(level);
    const json findings = probe();
    ASSERT_EQ(findings.size(), 1) << findings;
    expect_at(findings[0], "hole", {3, 0, -4.75f}, 1.5f);
    EXPECT_LT(position_in(replay(findings[0]).back()).y, -5);
}

TEST_F(Probing, LeavesABareFilesFolderAloneAndRefusesBadOptions) {
    place(level, "start", "spawn", {0, 0, 0});
    level.object("Raft").floor({-2, -2}, {2, 2});
    const std::string file = level.write(folder / "bare/raft.glb").string();
    const std::vector<std::string> cache{"XDG_CACHE_HOME=" + (folder / "cache").string()};
    const Outcome found = run_murk({"probe", file}, cache);
    EXPECT_EQ(found.status, 1);
    EXPECT_THAT(found.out, HasSubstr("1 finding\n"));
    EXPECT_THAT(found.err, HasSubstr("raft.glb: error: hole [1]"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder / "bare"}, {}), 1);

    EXPECT_EQ(run_murk({"probe", file, "--ticks=-5"}, cache).status, 2);
    const Outcome unknown = run_murk({"probe", file, "--level", "rafts"}, cache);
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("did you mean 'raft'"));
}

}  // namespace
}  // namespace murk::test
