#include <set>

#include "bake/bake_game.hpp"
#include "bake/cache/memory_store.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using Baked = std::multiset<std::string>;

class BakeCache : public testing::Test {
protected:
    BakeCache() {
        folder.write("game.toml", "");
        folder.write("scripts/bell.lua", "return {}");
        write_tree(1);
        GltfBuilder yard;
        yard.object("Floor").floor({-5, -5}, {5, 5});
        yard.object("Lamp").at({0, 2, 0}).light("point", 5000);
        yard.object("Wood").floor({1, 1}, {2, 2}).property("scatter", "tree");
        yard.object("Bell").property("entity", "bell");
        yard.object("Start").property("entity", "spawn").property("locked", true);  // a warning
        yard.write(folder / "levels/yard.glb");
        GltfBuilder cave;
        cave.object("Floor").floor({-2, -2}, {2, 2});
        cave.write(folder / "levels/cave.glb");
        EXPECT_EQ(bake(), (Baked{"cave.glb", "cave.glb", "tree.glb", "yard.glb", "yard.glb"}));
    }

    void write_tree(float height) const {
        GltfBuilder tree;
        tree.object("Trunk").box({0, 0, 0}, {0.2f, height, 0.2f});
        tree.write(folder / "models/tree.glb");
    }

    /// The files that had to be baked, a level once for itself and once for its paths. Whatever
    /// they are, the result must be that of a bake with no cache.
    Baked bake() {
        Baked files;
        Problems afresh, cached;
        const BakedGame expected = bake_game({.path = folder.path()}, afresh);
        const auto note = [&](const Path& file, double) { files.insert(file.filename().string()); };
        const BakedGame baked =
            bake_game({.path = folder.path(), .store = &store, .on_bake = note}, cached);
        EXPECT_TRUE(baked.entries == expected.entries);
        EXPECT_EQ(to_bytes(baked.assets), to_bytes(expected.assets));
        EXPECT_EQ(baked.inputs, expected.inputs);
        said = describe_all(cached);
        EXPECT_EQ(said, describe_all(afresh));
        return files;
    }

    ScratchFolder folder;
    MemoryStore store;
    std::string said;
};

TEST_F(BakeCache, BakesNothingTwiceAndWarnsAgain) {
    EXPECT_EQ(bake(), Baked{});
    EXPECT_THAT(said, testing::HasSubstr("'locked' does nothing"));
}

TEST_F(BakeCache, FollowsAScatteredModelAndAFileThatWasNotThere) {
    write_tree(3);
    EXPECT_THAT(bake(), testing::IsSupersetOf({"tree.glb", "yard.glb"}));
    folder.write("models/tree.toml", "scale = 2");
    EXPECT_EQ(bake(), Baked{"tree.glb"});
}

TEST_F(BakeCache, FollowsOnlyTheSettingsAndSheetsThatMatter) {
    folder.write("game.toml", "look.fog = false\nplayer.walk_speed = 5");
    EXPECT_EQ(bake(), Baked{});
    folder.write("game.toml", "levels.yard.bake.exposure = 2");
    EXPECT_EQ(bake(), Baked{"yard.glb"});
    folder.write("actors.toml", "[rat]\nmodel = 'tree'\nradius = 0.3");
    EXPECT_EQ(bake(), (Baked{"cave.glb", "yard.glb"}));
    folder.write("actors.toml", "[rat]\nmodel = 'tree'\nradius = 0.3\nhealth = 7");
    EXPECT_EQ(bake(), Baked{});
}

TEST_F(BakeCache, FollowsTheStepThatDecidesWhetherSwitchedSceneryIsAWall) {
    GltfBuilder cave;
    cave.object("Floor").floor({-5, -5}, {5, 5});
    cave.object("Dais").box({-1, 0, -1}, {1, 0.5f, 1}).property("when", "built");
    cave.write(folder / "levels/cave.glb");
    const auto walls_with = [&](std::string_view settings) {
        folder.write("game.toml", settings);
        Problems problems;
        const BakedGame baked = bake_game({.path = folder.path(), .store = &store}, problems);
        const auto level = from_bytes<Level>(baked.entries.at(asset_entry<Level>("cave")));
        return std::ranges::count(level.obstacles, false, &SwitchedObstacle::is_gap);
    };
    EXPECT_GT(walls_with("player.step = 0.4"), 0);
    EXPECT_EQ(walls_with("player.step = 0.6"), 0);
}

TEST_F(BakeCache, FindsAFontsOptionsInAnyLetterCase) {
    folder.write("fonts/hand.ttf", "not reached");
    folder.write("fonts/Hand.TOML", "size = 1");
    bake();
    EXPECT_THAT(said, testing::HasSubstr("Hand.TOML:1: error: a font takes only 'size'"));
}

TEST_F(BakeCache, FollowsOnlyTheScriptsThatALevelNames) {
    folder.write("scripts/gong.lua", "return {}");
    EXPECT_EQ(bake(), Baked{});
    std::filesystem::remove(folder / "scripts/bell.lua");
    for (int twice = 0; twice < 2; ++twice) {
        EXPECT_TRUE(bake().contains("yard.glb"));
        EXPECT_THAT(said, testing::HasSubstr("no entity kind 'bell'"));
    }
}

}  // namespace
}  // namespace murk::test
