// Which files an export removes. Blender's part is played by a script.
#include <set>

#include "blender/blender_fixture.hpp"

namespace murk::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class ExportFolder : public BlendFiles {
protected:
    ExportFolder() {
        folder.write(game / "game.toml", "");
        fs::copy_file(source_folder() / "templates/first-person/models/candle.glb",
                      folder / "next.glb");
        fs::permissions(folder.write("blender", R"(#!/bin/sh
echo '@murk {"kind": "render", "pictures": ["'$PLATE'"]}'
echo rendered > "${12}/$PLATE"
cp "${0%/*}/next.glb" "${11}"
[ "$PLATE" = interrupted.png ] || echo '@murk {"kind": "finished", "pictures": ["'$PLATE'"]}')"),
                        fs::perms::owner_all);
    }

    /// Changes the level, and has it exported with one plate. Returns what Murk said.
    std::string export_with(const std::string& plate, const std::string& level = "a") const {
        folder.write(game / "levels" / (level + ".blend"), "BLENDER-v304 " + plate);
        return murk({"check", game.string()},
                    {"MURK_BLENDER=" + (folder / "blender").string(), "PLATE=" + plate})
            .err;
    }

    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : fs::directory_iterator{exported})
            found.insert(entry.path().filename().string());
        return found;
    }

    const Path game = folder / "game";
    const Path exported = game / "exported/levels/a";
};

TEST_F(ExportFolder, LosesItsStalePlatesAndKeepsTheMakersFiles) {
    export_with("first.png");
    for (const char* name : {"mine-0123456789ab.png", "mine.glb", "mine.part"})
        folder.write(exported / name, "mine");
    export_with("interrupted.png");
    EXPECT_TRUE(names().contains("first.png") && names().contains("interrupted.png"));
    export_with("second.png");
    EXPECT_THAT(names(), ElementsAre("a.glb", "export.json", "mine-0123456789ab.png", "mine.glb",
                                     "mine.part", "second.png"));

    folder.write(exported / "second.png", "painted over");
    fs::remove(game / "levels/a.blend");
    export_with("other.png", "b");
    EXPECT_THAT(names(),
                ElementsAre("mine-0123456789ab.png", "mine.glb", "mine.part", "second.png"));
}

TEST_F(ExportFolder, KeepsAnEditedPlateUnderAnotherName) {
    export_with("hall.png");
    folder.write(exported / "hall.png", "painted over");
    const std::string said = export_with("hall.png");
    ASSERT_THAT(names(),
                ElementsAre("a.glb", "export.json", StartsWith("hall.edited-"), "hall.png"));
    const std::string kept = *std::next(names().begin(), 2);
    EXPECT_THAT(said, HasSubstr("kept as '" + kept + "'"));
    EXPECT_EQ(read_text_file(exported / kept), "painted over");
    EXPECT_EQ(read_text_file(exported / "hall.png"), "rendered\n");
}

TEST_F(ExportFolder, ADownloadedListOfUnfinishedPlatesReachesNothingOutside) {
    folder.write(game / "textures/wall.png", "mine");
    folder.write(exported / "unfinished.txt",
                 "../../../textures/wall.png\n" + (game / "textures/wall.png").string() + "\n");
    export_with("hall.png");
    EXPECT_THAT(names(), ElementsAre("a.glb", "export.json", "hall.png"));
    EXPECT_TRUE(fs::exists(game / "textures/wall.png"));
}

TEST_F(BlendFiles, TheTemplatesExportsServeAsTheyAre) {
    const Path fake = folder.write("blender", "#!/bin/sh\nexit 1");
    fs::permissions(fake, fs::perms::owner_all);
    for (const char* name : {"first-person", "fixed-camera", "horror"}) {
        fs::copy(source_folder() / "templates" / name, folder / name, fs::copy_options::recursive);
        for (const Outcome& outcome :
             {check_without_blender(folder / name),
              murk({"check", (folder / name).string()}, {"MURK_BLENDER=" + fake.string()})})
            EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
}

}  // namespace
}  // namespace murk::test
