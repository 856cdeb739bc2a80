#include "cli/hostile/capped.hpp"

namespace murk::test {
namespace {

namespace fs = std::filesystem;

/// Blender's part is played by a script, which copies out `next.glb`.
class Downloaded : public Capped {
protected:
    Downloaded() {
        level.object("Floor").floor({-5, -5}, {5, 5});
        level.write(folder / "next.glb");
        folder.write(game / "levels/a.blend", "BLENDER-v304");
        fs::permissions(folder.write("blender", R"(#!/bin/sh
cp "${0%/*}/next.glb" "${11}"
eval "$MISHAP"
echo '@murk {"kind": "finished"}')"),
                        fs::perms::owner_all);
        folder.write("other/a.glb", "precious");
        folder.write("other/de.toml", "");
        folder.write("other/export.json", record("gone.blend", "a.glb"));
    }

    static std::string record(const std::string& blend, const std::string& output) {
        return nlohmann::json{{"version", 1},
                              {"blend", blend},
                              {"hash", ""},
                              {"sources", nlohmann::json::object()},
                              {"outputs", {{output, "0"}}},
                              {"warnings", nlohmann::json::array()}}
            .dump();
    }

    static std::map<Path, Bytes> files_in(const Path& root) {
        std::map<Path, Bytes> files;
        for (const auto& entry : fs::recursive_directory_iterator{root}) {
            if (entry.is_regular_file()) files[entry] = read_file(entry);
        }
        return files;
    }

    void link(const Path& name, const Path& target) const {
        fs::create_directories((game / name).parent_path());
        fs::create_symlink(folder / target, game / name);
    }

    const std::string blender = "export TMPDIR='" + folder.path().string() + "' MURK_BLENDER=\"" +
                                (folder / "blender").string() + '"';
};

TEST_F(Downloaded, NoLinkOrNameLeadsAWriteOutside) {
    const auto before = files_in(folder / "other");
    for (const auto& [name, target] : {std::pair{"exported", "other"},
                                       {"exported/levels", "other"},
                                       {"exported/levels/a", "other"},
                                       {"exported/levels/a/a.glb", "other/a.glb"},
                                       {"exported/levels/a/export.json", "other/de.toml"}}) {
        link(name, target);
        EXPECT_THAT(refusal(game, blender),
                    testing::HasSubstr(name + std::string{": error: this is a symbolic link"}));
        fs::remove_all(game / "exported");
    }

    link("exported/levels/stale", "other");
    for (const Path& output : {folder / "other/a.glb", Path{"../../../../other/a.glb"}}) {
        folder.write(game / "exported/levels/a/export.json", record("a.blend", output.string()));
        EXPECT_EQ(murk({"check", game.string()}, blender).status, 0);
    }

    for (const auto& [name, target] :
         {std::pair{"strings", "other"}, {"strings/de.toml", "other/de.toml"}}) {
        link(name, target);
        EXPECT_EQ(murk({"strings", game.string(), "--language", "de"}).status, 1);
        fs::remove_all(game / "strings");
    }
    EXPECT_EQ(murk({"strings", game.string(), "--language", "../../other/de"}).status, 2);
    EXPECT_EQ(files_in(folder / "other"), before);
}

TEST_F(Downloaded, AFullDiskOrAKillLeavesTheEarlierGameAndExport) {
    const std::vector<std::string> build{"build", game.string(), "-o",
                                         (folder / "out/game").string()};
    ASSERT_EQ(murk(build, blender).status, 0);
    const auto built = files_in(folder / "out"), exported = files_in(game / "exported");

    folder.write(game / "game.toml", "title = 'Changed'");
    const Outcome full = murk(build, "trap '' XFSZ; ulimit -f 1000");
    EXPECT_THAT(full.err, testing::HasSubstr("out/game: error: cannot be written"));
    EXPECT_TRUE(files_in(folder / "out") == built);
    // Left to itself, the limit kills murk in the middle of the write.
    EXPECT_NE(murk(build, "ulimit -f 1000").status, 0);
    EXPECT_TRUE(read_file(folder / "out/game") == built.begin()->second);

    folder.write(game / "levels/a.blend", "BLENDER-v304 changed");
    level.object("Post").box({}, Vec3{1});
    level.write(folder / "next.glb");
    for (const std::string mishap : {"kill -9 $$", "kill -9 $PPID"}) {
        EXPECT_NE(murk(build, blender + " MISHAP='" + mishap + "'").status, 0);
        EXPECT_EQ(files_in(game / "exported"), exported) << mishap;
    }
    EXPECT_EQ(murk(build, blender).status, 0);
    EXPECT_EQ(read_file(game / "exported/levels/a/a.glb"), read_file(folder / "next.glb"));
}

}  // namespace
}  // namespace murk::test
