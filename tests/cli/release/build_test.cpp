// What `murk build` keeps out of a game that is to be shared.
#include "asset/content.hpp"
#include "asset/keymap.hpp"
#include "cli/release/small_game.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Building : public SmallGameFolder {
protected:
    [[nodiscard]] GameInfo built_info() const {
        return Content{Pack::attached_to(built).value()}.info();
    }

    [[nodiscard]] std::string built_noclip(Device device) const {
        Keymap keymap;
        keymap.apply(built_info().settings);
        return keymap.text(*bindable_named("noclip"), device);
    }

    void put_picture(const Path& file) const {
        scratch.write(file, text_of(png_bytes(4, 3, std::vector<Rgba8>(12, {9, 9, 9, 255}))));
    }

    /// Twice, since the second bake comes from the cache.
    void expect_needs_allowing(const Path& path, const Path& file) const {
        for (int i = 0; i < 2; ++i) {
            const Outcome refused = build(path);
            EXPECT_EQ(refused.status, 1);
            EXPECT_THAT(refused.err,
                        AllOf(HasSubstr(file.string() + ": error: this is outside"),
                              EndsWith("add: --allow " + file.parent_path().string() + "\n")));
            EXPECT_FALSE(exists(built));
        }
        const Outcome allowed = build(path, {"--allow", file.parent_path().string()});
        EXPECT_EQ(allowed.status, 0) << allowed.err;
        std::filesystem::remove(built);
    }

    /// A script stands in for Blender, and says that the file uses `texture`.
    void put_blend_using(const Path& blend, const Path& texture) const {
        GltfBuilder level;
        level.object("Floor").floor({-5, -5}, {5, 5});
        level.write(root / "next.glb");
        scratch.write(blend, "BLENDER-v304");
        const nlohmann::json source{
            {"kind", "source"}, {"path", texture.string()}, {"relative", true}};
        const std::string script = "#!/bin/sh\ncp \"${0%/*}/next.glb\" \"${11}\"\necho '@murk " +
                                   source.dump() + "'\necho '@murk {\"kind\": \"finished\"}'\n";
        permissions(scratch.write("blender", script), std::filesystem::perms::owner_all);
    }
};

TEST_F(Building, GivesNoclipOnlyWhereTheGameBindsIt) {
    ASSERT_EQ(build(game).status, 0);
    EXPECT_EQ(built_noclip(Device::Keyboard), "");
    EXPECT_THAT(run_program(built, {"--set", "keys.noclip=F4"}).err,
                HasSubstr("built without noclip"));
    ASSERT_EQ(build(game / "levels/a.room").status, 0);
    EXPECT_EQ(built_noclip(Device::Keyboard), "");

    put("game.toml", "id = 'test'\npad.noclip = 'R3'\n");
    ASSERT_EQ(build(game).status, 0);
    EXPECT_EQ(built_noclip(Device::Keyboard), "");
    EXPECT_EQ(built_noclip(Device::Pad), "R3");
    put("game.toml", "id = 'test'\nkeys.noclip = ['F4', 'N']\n");
    ASSERT_EQ(build(game).status, 0);
    EXPECT_EQ(built_noclip(Device::Keyboard), "F4, N");
}

TEST_F(Building, APlayerWhoSavedInFlightLandsInAGameWithNoNoclip) {
    put("scripts/game.lua",
        "return { tick = function() if murk.pressed('magic') then murk.save() end end }");
    ASSERT_EQ(build(game).status, 0);
    const std::string saves = (root / "saves").string(), trace = (root / "trace").string();
    const std::string fly =
        scratch.write("fly", "5\n1 confirm\n60\n1 noclip\n1 look=0,60\n20 forward\n1 magic\n5")
            .string();
    const std::string load = scratch.write("load", "5\n1 confirm\n120").string();
    ASSERT_EQ(murk({"replay", game.string(), fly, "--saves", saves}).status, 0);
    ASSERT_EQ(murk({"replay", game.string(), load, "--saves", saves, "--trace", trace}).status, 0);
    EXPECT_GT(read_trace(trace).back()["pos"][1], 0.5);
    ASSERT_EQ(run_program(built, {"--replay", load, "--saves", saves, "--trace", trace}).status, 0);
    EXPECT_EQ(read_trace(trace).back()["grounded"], true);
    EXPECT_LT(read_trace(trace).back()["pos"][2], -0.3) << "it is the saved game";
}

TEST_F(Building, StopsAtAFileThatIsNamedOutside) {
    put_picture("game-art/plate.png");
    put("levels/a.room", room + std::string{"bg c ../../game-art/plate.png\n"});
    expect_needs_allowing(game, root / "game-art/plate.png");
    expect_needs_allowing(game / "levels/a.room", root / "game-art/plate.png");
    EXPECT_EQ(build(game, {"--allow", (root / "game-ar").string()}).status, 1);
    EXPECT_EQ(build(game, {"--allow", (game / "../").string()}).status, 0);
    EXPECT_EQ(check().status, 0);

    // The earlier bake is still in the cache, with the file that it read.
    put_picture(game / "art/plate.png");
    put("levels/a.room", room + std::string{"bg c ../art/plate.png\n"});
    EXPECT_EQ(build(game).status, 0);
    EXPECT_EQ(build(game / "levels/a.room").status, 0) << "a level's folder is its game's";
}

TEST_F(Building, StopsAtALinkThatLeadsOutside) {
    put_picture("other/a.png");
    scratch.write("other/text", "");
    for (const auto& [name, target, file] :
         {std::tuple{"pictures/b.png", "other/a.png", "other/a.png"},
          {"pictures/more", "other", "other/a.png"},
          {"pictures", "other", "other/a.png"},
          {"scripts/a.lua", "other/text", "other/text"},
          {"items.toml", "other/text", "other/text"},
          {"strings/de.toml", "other/text", "other/text"}}) {
        SCOPED_TRACE(name);
        link(name, root / target);
        expect_needs_allowing(game, root / file);
        std::filesystem::remove_all(game / *Path{name}.begin());
    }
    create_symlink(game, root / "shortcut");
    EXPECT_EQ(build(root / "shortcut").status, 0);
}

TEST_F(Building, StopsAtAModelThatABareLevelScattersFromOutside) {
    GltfBuilder tree, level;
    tree.object("Trunk").box({-1, 0, -1}, {1, 4, 1});
    tree.write(root / "models/tree.glb");
    level.object("Floor").floor({-9, -9}, {9, 9});
    level.object("Wood").property("scatter", "tree").point({8, 0, 2});
    expect_needs_allowing(level.write(root / "bare/level.glb"), root / "models/tree.glb");
}

TEST_F(Building, StopsAtWhatABlendUsedEvenIfItHasGoneSince) {
    put_blend_using(root / "bare/b.blend", root / "art/wall.png");
    put_blend_using(game / "levels/b.blend", root / "art/wall.png");
    EXPECT_EQ(build(game).status, 0) << "Blender did not find it, so nothing of it is there";
    EXPECT_EQ(build(root / "bare/b.blend").status, 0);
    std::filesystem::remove(built);

    put_picture("art/wall.png");
    expect_needs_allowing(root / "bare/b.blend", root / "art/wall.png");
    expect_needs_allowing(game, root / "art/wall.png");
    std::filesystem::remove(root / "blender");
    std::filesystem::remove_all(root / "art");
    expect_needs_allowing(game, root / "art/wall.png");
}

TEST_F(Building, StopsAtAnExportThatIsLinkedFromOutside) {
    put_blend_using(game / "levels/b.blend", game / "none.png");
    ASSERT_EQ(check().status, 0);
    std::filesystem::rename(game / "exported", root / "exported");
    link("exported", root / "exported");
    expect_needs_allowing(game, root / "exported/levels/b/b.glb");
}

TEST_F(Building, TheFlagsThatItGivesCanBePastedIntoAShell) {
    for (const char* file : {"Bob's $(art)/a.png", "Bob's $(art)/more/b.png", "[x,y]/c.png"}) {
        put_picture(file);
        link("pictures" / Path{file}.filename(), root / file);
    }
    const std::string said = build(game).err, flags = said.substr(said.rfind("add:") + 4);
    EXPECT_THAT(said, HasSubstr("3 files from outside"));
    EXPECT_THAT(flags, Not(HasSubstr("more")));
    const Outcome pasted =
        run_program("/bin/sh", {"-c", R"("$0" build "$1" -o "$2")" + flags,
                                (build_folder() / "murk").string(), game.string(), built.string()});
    EXPECT_EQ(pasted.status, 0) << pasted.err;
}

TEST_F(Building, AsksForAnIdAndSaysWhichKeepsEarlierSaves) {
    put("game.toml", "");
    const Outcome first = build(game), second = build(game);
    EXPECT_EQ(first.status, 1);
    EXPECT_THAT(first.err,
                ContainsRegex(
                    "game.toml: error: .*add id = \"game-[0-9a-f]{6}\" .*, id = \"game\" to keep"));
    EXPECT_NE(first.err, second.err);

    // The accent is a character of its own, and names another folder than "é" would.
    const std::string title = "Cafe\u0301 Noir";
    put("game.toml", "id = ''\ntitle = '" + title + "'");
    EXPECT_THAT(build(game).err, HasSubstr("id = \"" + title + "\" to keep"));
    put("game.toml", "id = '" + title + "'\ntitle = 'Another'");
    ASSERT_EQ(build(game).status, 0);
    EXPECT_EQ(built_info().settings_for("", {}).id, title);
    EXPECT_THAT(build(game, {"--id", "other"}).err, HasSubstr("leave out --id"));
}

TEST_F(Building, ABareFileNeedsAnIdOnlyIfItCanSave) {
    EXPECT_EQ(build(scratch.write("bare/the hall.room", room)).status, 0);
    const Path file =
        scratch.write("bare/the hall.room", room + std::string{"entity save_point s 1 0 1\n"});
    EXPECT_THAT(build(file).err, HasSubstr("--id='the hall' to keep"));
    ASSERT_EQ(build(file, {"--id=the hall"}).status, 0);
    EXPECT_EQ(built_info().settings_for("", {}).id, "the hall");
}

TEST_F(Building, RunSaysHowToReachWhatWasKeptUnderTheTitle) {
    put("game.toml", "title = 'Dry Well'");
    EXPECT_THAT(murk({"run", game.string()}).err, Not(HasSubstr("no id")));
    scratch.write("data/murk/dry-well/options.txt", "broken");
    EXPECT_THAT(murk({"run", game.string()}).err,
                AllOf(HasSubstr("id = \"Dry Well\""), Not(HasSubstr("options.txt"))));
    put("game.toml", "id = \"Dry Well\"\ntitle = 'Wet Well'");
    EXPECT_THAT(murk({"run", game.string()}).err,
                AllOf(Not(HasSubstr("no id")), HasSubstr("dry-well/options.txt")));
}

}  // namespace
}  // namespace murk::test
