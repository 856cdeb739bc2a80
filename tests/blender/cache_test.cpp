#include <set>

#include "blender/blender_fixture.hpp"
#include "core/text.hpp"

namespace murk::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void copy_over(const Path& from, const Path& to) {
    fs::copy_file(from, to, fs::copy_options::overwrite_existing);
}

/// The names of the nodes with a mesh, and a star on those with a texture.
std::set<std::string> meshes_in(const SourceScene& scene) {
    std::set<std::string> names;
    for (const SourceNode& node : scene.nodes) {
        if (node.mesh < 0) continue;
        const int material = scene.meshes[node.mesh].primitives.at(0).material;
        names.insert(node.name + (material >= 0 && scene.materials[material].image ? "*" : ""));
    }
    return names;
}

class BlenderGame : public RealBlender {
protected:
    const std::string name = R"(-Ça "va", l'été; $(x) #1)";
    const Path game = folder / "game";
    const Path level = game / "levels" / (name + ".blend");
    const Path exported = game / "exported/levels" / name;

    [[nodiscard]] std::string check() const {
        const Outcome outcome = murk({"check", game.string()});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.err;
    }

    void expect_a_clone_to_need_no_blender() const {
        const ScratchFolder elsewhere;
        const Path clone = elsewhere / "clone";
        fs::copy(game, clone, fs::copy_options::recursive);
        const Outcome built = check_without_blender(clone);
        EXPECT_EQ(built.status, 0) << built.err;
        EXPECT_THAT(read_text_file(exported / "export.json"),
                    Not(HasSubstr(folder.path().string())));

        for (const Path& changed :
             {Path{"art/paper.png"}, Path{"art/library.blend"},
              files_under(game / "exported", ".png").at(0).lexically_relative(game)}) {
            elsewhere.write("clone" / changed, "something else");
            const Outcome stale = check_without_blender(clone);
            EXPECT_EQ(stale.status, 1);
            EXPECT_THAT(stale.err, AllOf(HasSubstr(changed.filename().string() + "' has changed"),
                                         HasSubstr("Blender was not found")));
            copy_over(game / changed, clone / changed);
        }
    }

    void expect_a_failure_to_leave_the_export_whole() const {
        const std::string good{text_of(read_file(level))};
        folder.write(level, good.substr(0, good.size() / 2));
        const Outcome damaged = murk({"check", game.string()});
        EXPECT_EQ(damaged.status, 1);
        EXPECT_THAT(damaged.err, AllOf(HasSubstr(name + ".blend: error"), HasSubstr("damaged")));
        folder.write(level, good);
        EXPECT_EQ(check_without_blender(game).status, 0);
    }

    [[nodiscard]] Rgba8 middle_of_first_plate() const {
        return exported_scene(exported).cameras.at(0).plate.picture->pixels.at(120 * 320 + 160);
    }
};

TEST_F(BlenderGame, RendersOnlyWhatChangedAndBuildsWithoutBlender) {
    run_script("scenes.py", {"game", folder.path().string(), name + ".blend"});
    folder.write("game/game.toml", "");
    EXPECT_THAT(check(), AllOf(HasSubstr("'A' (1 of 2)"), HasSubstr("'B' (2 of 2)")));
    EXPECT_FALSE(fs::exists(folder / "script ran"));
    EXPECT_THAT(meshes_in(exported_scene(exported)),
                ElementsAre("Bust", "Crate", "Door*", "Floor", "In A", "In B", "Wall"));
    EXPECT_EQ(middle_of_first_plate(), (Rgba8{0, 0, 255, 255}));
    EXPECT_THAT(check(), Not(HasSubstr("Blender")));
    expect_a_clone_to_need_no_blender();
    expect_a_failure_to_leave_the_export_whole();

    // A zone, a door, the spawn and camera B have moved, and the file is now compressed.
    copy_over(folder / "moved.blend", level);
    fs::copy(exported, game / "exported/levels/gone");
    auto orphan = nlohmann::json::parse(read_text_file(exported / "export.json"));
    orphan["blend"] = "../../../levels/gone.blend";
    folder.write(game / "exported/levels/gone/export.json", orphan.dump());
    EXPECT_THAT(check(), AllOf(Not(HasSubstr("'A'")), HasSubstr("'B' (1 of 1)")));
    EXPECT_EQ(files_under(exported, ".png").size(), 4);
    EXPECT_FALSE(fs::exists(game / "exported/levels/gone"));

    copy_over(folder / "green paper.png", game / "art/paper.png");
    // The progress bars of Murk and the add-on follow these lines.
    const std::string log = murk({"check", game.string()}, {"MURK_BLENDER_LOG=1"}).err;
    ASSERT_THAT(log, HasSubstr("(2 of 2)"));
    EXPECT_THAT(log.substr(log.find("(2 of 2)")), HasSubstr("| Sample 1/1\n"));
    EXPECT_EQ(middle_of_first_plate(), (Rgba8{0, 255, 0, 255}));
    EXPECT_FALSE(fs::exists(cache / "murk/exported"));
}

TEST_F(RealBlender, OnlyEditsThatShowCostARender) {
    const std::string printed = run_script("fingerprints.py", {folder.path().string()});
    std::map<std::string, std::string> edits;
    for (const std::string_view line : split(printed, '\n')) {
        const std::vector<std::string_view> words = split_words(line);
        if (words.size() == 3 && words[0] == "@")
            edits[std::string{words[1]}] += " " + std::string{words[2]};
    }
    EXPECT_EQ(edits["keeps"],
              " location scale rotation_euler width select display_type preview_samples"
              " resolution_percentage");
    EXPECT_EQ(edits["renders"],
              " delta_location co use_smooth uv visible_glossy render_levels default_value position"
              " alpha_mode energy body rotation_euler color exposure samples shift_y use_dof"
              " hide_render");
}

}  // namespace
}  // namespace murk::test
