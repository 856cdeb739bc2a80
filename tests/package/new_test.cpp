// `murk new`, and the templates that it copies.
#include <algorithm>
#include <set>

#include "support/programs.hpp"

namespace murk::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::HasSubstr;

std::set<Path> everything_in(const Path& folder) {
    return {fs::recursive_directory_iterator{folder}, fs::recursive_directory_iterator{}};
}

std::string settings_of_new_game(const Path& folder) {
    EXPECT_EQ(run_murk({"new", folder.string()}).status, 0);
    return read_text_file(folder / "game.toml");
}

class Template : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        ASSERT_EQ(run_murk({"new", game.string(), "--template", GetParam()}).status, 0);
    }

    static Outcome with_no_blender(const std::vector<std::string>& arguments) {
        return run_murk(arguments, {"--unset=MURK_BLENDER", "PATH=/nonexistent"});
    }

    ScratchFolder scratch;
    Path game = scratch / "L'été \"noir\" \\ 2";
};

TEST_P(Template, IsSmallAndHasNoWarningOrFinding) {
    const Outcome checked = with_no_blender({"check", game.string(), "--json"});
    EXPECT_EQ(nlohmann::json::parse(checked.out)["problems"], nlohmann::json::array());
    const Outcome probed = with_no_blender({"probe", game.string(), "--json"});
    EXPECT_EQ(nlohmann::json::parse(probed.out)["findings"], nlohmann::json::array());

    std::uintmax_t bytes = 0;
    for (const Path& path : everything_in(source_folder() / "templates" / GetParam()))
        bytes += fs::is_regular_file(path) && path.extension() != ".blend1" ? file_size(path) : 0;
    EXPECT_LT(bytes, GetParam() == "horror" ? 4'000'000U : 1'500'000U);
}

TEST_P(Template, IsPlayedToItsEndingByWayOfASave) {
    const Outcome played = with_no_blender(
        {"replay", game.string(), (game / "replays/walkthrough.replay").string(), "--trace",
         (scratch / "trace").string(), "--saves", (scratch / "saves").string()});
    ASSERT_EQ(played.status, 0) << played.err;

    const std::vector<nlohmann::json> trace = read_trace(scratch / "trace");
    std::set<nlohmann::json> cameras;
    for (const nlohmann::json& tick : trace) cameras.insert(tick["camera"]);
    cameras.erase(nlohmann::json{});
    EXPECT_EQ(trace.at(1)["screen"], GetParam() == "horror" ? "script" : "title");
    EXPECT_EQ(trace.back()["ended"], true) << "'make replays' records it again";
    // The horror template cuts to Title, Desk and Entrance.
    EXPECT_EQ(cameras.size(), GetParam() == "first-person" ? 0U : 3U);
    EXPECT_TRUE(fs::exists(scratch / "saves/slot1.save"));
}

INSTANTIATE_TEST_SUITE_P(Each, Template, testing::Values("first-person", "fixed-camera", "horror"));

TEST(HorrorTemplate, HasUnder300LinesOfLua) {
    std::ptrdiff_t lines = 0;
    for (const Path& script : everything_in(source_folder() / "templates/horror/scripts"))
        lines += std::ranges::count(read_text_file(script), '\n');
    EXPECT_LT(lines, 300);
}

TEST(New, NamesTheGameAfterItsFolder) {
    const ScratchFolder scratch;
    const std::string first = settings_of_new_game(scratch / "a/the_dry-well/");
    EXPECT_THAT(first, HasSubstr("\ntitle = \"The Dry Well\"\n"));
    EXPECT_THAT(first, ContainsRegex("\nid = \"the_dry-well-[0-9a-f]{6}\" #"));
    EXPECT_NE(settings_of_new_game(scratch / "b/the_dry-well"), first) << "they would share saves";
    EXPECT_THAT(settings_of_new_game(scratch / "Café à l'aube/."),
                HasSubstr("\ntitle = \"Café à l'aube\"\n"));
}

TEST(New, PointsTheLuaEditorAtEveryAnnotation) {
    const ScratchFolder game;
    ASSERT_EQ(run_murk({"new", game.path().string()}).status, 0);
    const auto editor = nlohmann::json::parse(read_text_file(game / ".luarc.json"));
    const Path library = game / editor["workspace.library"].at(0).get<std::string>();
    for (const Path& original : everything_in(source_folder() / "lua"))
        EXPECT_EQ(read_file(library / original.filename()), read_file(original));
}

TEST(New, WritesNothingIfAnythingIsInTheWay) {
    const ScratchFolder game;
    game.write("scripts/relic.lua", "mine");
    game.write("sounds", "a file where a folder would go");
    fs::create_symlink("nowhere", game / "items.toml");
    const std::set<Path> before = everything_in(game.path());

    const Outcome refused = run_murk({"new", game.path().string()});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("'items.toml', 'scripts/relic.lua', 'sounds'"));
    EXPECT_EQ(run_murk({"new", (game / "sounds").string()}).status, 1);
    EXPECT_EQ(run_murk({"new", (game / "other").string(), "--template", "kart"}).status, 2);
    EXPECT_EQ(everything_in(game.path()), before);
    EXPECT_EQ(read_text_file(game / "scripts/relic.lua"), "mine");
}

TEST(New, TakesBackWhatItWroteWhenAWriteFails) {
    const ScratchFolder scratch;
    scratch.write("game/notes.txt", "mine");
    const std::set<Path> before = everything_in(scratch.path());
    for (const Path& game : {scratch / "game", scratch / "new/deeper"}) {
        // The small files fit under this limit, and the level does not.
        const Outcome failed =
            run_program("sh", {"-c", R"(trap '' XFSZ; ulimit -f 200; exec "$0" new "$1")",
                               (build_folder() / "murk").string(), game.string()});
        EXPECT_EQ(failed.status, 1);
        EXPECT_THAT(failed.err, HasSubstr("cannot be made"));
        EXPECT_EQ(everything_in(scratch.path()), before);
    }
}

}  // namespace
}  // namespace murk::test
