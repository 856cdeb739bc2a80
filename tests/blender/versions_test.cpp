// What Blender's versions export differently. `make test-blenders` runs these on each.
#include "blender/blender_fixture.hpp"
#include "core/text.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const SourceMaterial& material_of(const SourceScene& scene, std::string_view object) {
    const SourceMesh& mesh = scene.meshes.at(node_named(scene, object).mesh);
    return scene.materials.at(mesh.primitives.at(0).material);
}

/// Each lamp is 10 m above white, and `shown` has what Cycles made of that.
void expect_lamps_to_match(const SourceScene& scene, const nlohmann::json& shown) {
    EXPECT_GE(shown.size(), 11);
    EXPECT_EQ(scene.lights.size(), shown.size());
    for (const SourceNode& node : scene.nodes) {
        if (node.light < 0) continue;
        const SourceLight& light = scene.lights[node.light];
        EXPECT_TRUE(light.properties.empty());
        const float spread = light.kind == LightKind::Sun ? pi : pi * 10 * 10;
        const Vec3 ours = light.colour * light.intensity / 683.0f / spread;
        const std::vector<float> theirs = shown.at(light.name.empty() ? node.name : light.name);
        for (int i = 0; i < 3; ++i) EXPECT_NEAR(ours[i] / theirs[i], 1, 0.03) << node.name;
    }
}

void expect_leaves_to_be_cut_out(const SourceScene& scene) {
    for (const char* name : {"Clipped", "Dithered", "WebP", "Packed WebP"}) {
        SCOPED_TRACE(name);
        const SourceMaterial& leaf = material_of(scene, name);
        EXPECT_EQ(leaf.alpha_mode, AlphaMode::Mask);
        ASSERT_TRUE(leaf.image);
        ASSERT_EQ(leaf.image->width, 32);
        const Rgba8 middle = leaf.image->pixels[16 * 32 + 16];
        EXPECT_LT(glm::distance(Vec4(middle.r, middle.g, middle.b, middle.a), {204, 51, 0, 255}),
                  8);
        EXPECT_EQ(leaf.image->pixels[0].a, 0);
    }
    EXPECT_EQ(material_of(scene, "Clipped").alpha_cutoff, 0.25f);
    for (const char* name : {"Blended", "Smoke", "Window"})
        EXPECT_EQ(material_of(scene, name).alpha_mode, AlphaMode::Blend) << name;
}

void expect_red_above_and_blue_below(const SourceScene& scene) {
    for (const std::string name : {"bare", "points", "unused", "used", "mixed"}) {
        const SourceMesh& mesh = scene.meshes.at(node_named(scene, "Painted " + name).mesh);
        int wrong = 0;
        for (const SourcePrimitive& part : mesh.primitives) {
            ASSERT_EQ(part.colours.size(), part.positions.size()) << name;
            for (std::size_t i = 0; i < part.positions.size(); ++i) {
                const Vec4 paint = part.positions[i].y > 0 ? Vec4{1, 0, 0, 1} : Vec4{0, 0, 1, 1};
                wrong += glm::distance(part.colours[i], paint) < 0.01f ? 0 : 1;
            }
        }
        EXPECT_EQ(wrong, 0) << name;
    }
}

class AnyBlender : public RealBlender {
protected:
    void call(const std::string& function) const {
        run_script("versions.py", {function, folder.path().string()});
    }

    /// Exports a file of the folder into an empty cache. Returns what Murk said.
    std::string check(const std::string& name) const {
        std::filesystem::remove_all(cache / "murk");
        const Outcome outcome = murk({"check", (folder / name).string()});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.err;
    }

    [[nodiscard]] std::vector<std::string> sources() const {
        const Path file = files_under(cache / "murk/exported", ".json").at(0);
        const auto record = nlohmann::json::parse(read_text_file(file));
        std::vector<std::string> names;
        for (const auto& source : record.at("sources").items()) names.push_back(source.key());
        return names;
    }
};

TEST_F(AnyBlender, ExportsTheSameFromFilesSavedByEachVersion) {
    const Path exporter = blender;
    std::vector<Path> savers{exporter};
    const char* older = std::getenv("MURK_OLDER_BLENDERS");
    if (older != nullptr && *older != '\0') {
        for (const std::string_view program : split(older, ':')) savers.emplace_back(program);
    }
    for (const Path& saver : savers) {
        SCOPED_TRACE("saved by " + saver.string());
        blender = saver;
        call("everything");
        blender = exporter;
        call("measure");
        check("everything.blend");
        const SourceScene scene = exported_scene(cache.path());
        expect_lamps_to_match(scene, answers());
        expect_leaves_to_be_cut_out(scene);
        expect_red_above_and_blue_below(scene);
        ASSERT_EQ(scene.clips.size(), 1);
        EXPECT_EQ(scene.clips[0].name, "open");
        EXPECT_NEAR(scene.clips[0].seconds, 2, 1e-4);
    }
}

TEST_F(AnyBlender, ExportsFromAScriptAndLeavesTheSceneAsItWas) {
    call("exported_from_a_script");
    expect_red_above_and_blue_below(exported_scene(folder.path()));
}

TEST_F(AnyBlender, ExportsARoomsRigAsItsPlatesShowIt) {
    call("posed_in_a_room");
    EXPECT_NEAR(scene_bounds(exported_scene(folder.path())).min.y, 2.5, 1e-4);
}

TEST_F(AnyBlender, NeedsNoneOfTheAssetsThatCameWithAnother) {
    call("with_blenders_assets");
    for (const char* name : {"here.blend", "elsewhere.blend"}) {
        EXPECT_THAT(check(name), testing::Not(HasSubstr("essentials")));
        EXPECT_THAT(sources(), testing::IsEmpty());
        const SourceScene scene = exported_scene(cache.path());
        // A flat ball would have three for each of its 320 faces.
        EXPECT_LT(scene.meshes.at(node_named(scene, "Ball").mesh).primitives.at(0).positions.size(),
                  320);
    }
}

TEST_F(AnyBlender, ListsEveryFileThatItReadsAndStopsAtAMissingLibrary) {
    call("with_loose_files");
    check("loose.blend");
    EXPECT_THAT(sources(), ElementsAre("flag.mdd", "kit.blend", "lamp.ies"));
    std::filesystem::remove(folder / "kit.blend");
    EXPECT_THAT(murk({"check", (folder / "loose.blend").string()}).err,
                HasSubstr("error: the linked library 'kit.blend' is missing"));
}

TEST_F(AnyBlender, ExportsColoursInThePrimariesOfGltf) {
    call("in_wide_colours");
    check("wide.blend");
    const Vec3 colour{material_of(exported_scene(cache.path()), "Box").base_colour};
    EXPECT_LT(glm::distance(colour, Vec3{0.8, 0.1, 0.05}), 0.005f);
}

}  // namespace
}  // namespace murk::test
