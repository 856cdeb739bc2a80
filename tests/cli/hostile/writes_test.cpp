#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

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

class ConfinedBlender : public Downloaded {
protected:
    void SetUp() override {
        // Before its third version, it lets a file be cut short.
        if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 3)
            GTEST_SKIP() << "this kernel has no Landlock, or an early one";
    }

    /// Blender runs `script` in the test's folder, with its own arguments.
    [[nodiscard]] Outcome check_with(const std::string& script) const {
        const Path file = folder.write("mishap", "cd \"${0%/*}\"\n" + script);
        return murk({"check", game.string()}, blender + " MISHAP='. \"" + file.string() + "\"'");
    }
};

TEST_F(ConfinedBlender, WritesOnlyToItsExportAndItsTemporaryFolder) {
    const auto before = files_in(folder / "other");
    const Outcome outcome = check_with(R"sh(
        echo spoilt > other/a.glb; echo spoilt >> other/a.glb; truncate -s 1 other/a.glb
        touch other/new game/levels/new; mkdir other/folder; rm other/de.toml
        mv other/export.json "$TMPDIR"; ln other/a.glb "$TMPDIR/a" && echo spoilt > "$TMPDIR/a"
        ln -s "$PWD/other" "${12}/link"
        echo spoilt >> "$8" && exit 1
        echo > /dev/null && mkdir "$TMPDIR/own" && echo kept > "$TMPDIR/own/notes" &&
            mv "$TMPDIR/own/notes" "${12}")sh");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("confined")));
    EXPECT_EQ(files_in(folder / "other"), before);
    for (const char* name : {"other/folder", "game/levels/new", "game/exported/levels/a/link"})
        EXPECT_FALSE(fs::exists(folder / name)) << name;
    EXPECT_EQ(read_text_file(game / "exported/levels/a/notes"), "kept\n");
}

TEST_F(ConfinedBlender, IsSetFreeOnlyIfItCannotStartAndThenWithAWarning) {
    const std::string needs_freedom = "touch other/mount || exit 1";
    const std::string starts = R"(echo '@murk {"kind": "started", "version": "4.2"}'; )";
    EXPECT_EQ(check_with(starts + needs_freedom).status, 1);
    EXPECT_FALSE(fs::exists(folder / "other/mount"));

    const Outcome freed = check_with(needs_freedom);
    EXPECT_EQ(freed.status, 0) << freed.err;
    EXPECT_THAT(freed.err, testing::HasSubstr("blender: warning: it does not start when confined"));
}

TEST_F(Downloaded, AFullDiskOrAKillDuringABakeLeavesNothingBadInTheCache) {
    level.object("Lamp").at({0, 2, 0}).light("point", 5000);
    const std::string file = level.write(folder / "level.glb").string();
    const auto cached_in = [&](const std::string& name) {
        return "export XDG_CACHE_HOME='" + (folder / name).string() + "'";
    };
    const auto game_from = [&](const std::string& cache) {
        EXPECT_EQ(murk({"build", file, "-o", (folder / "out").string()}, cached_in(cache)).status,
                  0);
        return hash_bytes(read_file(folder / "out"));
    };
    const std::uint64_t expected = game_from("clean");
    for (const auto& [cache, limit] :
         {std::pair{"full", "; trap '' XFSZ; ulimit -f 1"}, {"killed", "; ulimit -f 1"}}) {
        EXPECT_NE(
            murk({"build", file, "-o", (folder / "out").string()}, cached_in(cache) + limit).status,
            0);
        EXPECT_EQ(hash_bytes(read_file(folder / "out")), expected);
        const auto left = files_in(folder / cache);
        const auto is_draft = [](const auto& entry) { return entry.first.extension() == ".part"; };
        EXPECT_EQ(std::ranges::any_of(left, is_draft), cache == std::string{"killed"});
        EXPECT_EQ(game_from(cache), expected) << cache;
    }
}

TEST_F(Downloaded, AFullDiskOrAKillLeavesTheEarlierGameAndExport) {
    const std::vector<std::string> build{"build", game.string(), "--id=full", "-o",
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
