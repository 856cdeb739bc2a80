#include <nlohmann/json.hpp>

#include "bake/model/bake_model.hpp"
#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct BakingModels : testing::Test {
    ScratchFolder scratch;
    Problems problems;
    GltfBuilder gltf;

    BakingModels() {
        for (const char* name : {"body", "head"}) {
            scratch.write(name + std::string{".md2"}, md2_bytes({"run1", "run2", "run3", "die1"}));
            scratch.write(name + std::string{".png"}, text_of(png_bytes(1, 1, {{0, 255, 0}})));
        }
        scratch.write("red.png", text_of(png_bytes(1, 1, {{255, 0, 0}})));
        gltf.object("Body").box({}, {1, 2, 3});
        gltf.clip("Take", {{"Body", "scale", {0, 2}, {1, 1, 1, 2, 2, 2}}});
    }
    BakedModel bake(const Path& file, std::string_view options) {
        scratch.write("body.toml", options);
        BakedModel baked = bake_model_file(file, {}, problems);
        validate(baked.model);
        return baked;
    }
    BakedModel md2(std::string_view options) { return bake(scratch / "body.md2", options); }
    Model glb(std::string_view options) {
        return bake(gltf.write(scratch / "body.glb"), options).model;
    }
};

TEST_F(BakingModels, QuakeUnitsBecomeMetresButAreReportedAsAuthored) {
    const BakedModel baked = md2("");
    EXPECT_EQ(baked.authored_bounds.max, Vec3(2, 4, 0));
    EXPECT_EQ(baked.model.bounds.max, Vec3(2, 4, 0) / 32.0f);
    EXPECT_EQ(baked.model.name, "body");
}

TEST_F(BakingModels, BackFacesAreDrawnOnlyIfAskedFor) {
    EXPECT_FALSE(md2("parts = []").model.materials.at(0).double_sided);
    EXPECT_TRUE(md2("double_sided = true").model.materials.at(0).double_sided);
    EXPECT_EQ(describe_all(problems), "");
}

TEST_F(BakingModels, ScalesThenTurnsThenOffsets) {
    const Aabb bounds = glb("\xef\xbb\xbfScale = 2\r\nturn = 90\r\noffset = [0, 1, 0]\r\n").bounds;
    EXPECT_LT(glm::distance(bounds.min, Vec3(0, 1, -2)), 1e-5f);
    EXPECT_LT(glm::distance(bounds.max, Vec3(6, 5, 0)), 1e-5f);
    EXPECT_EQ(describe_all(problems), "");
}

TEST_F(BakingModels, PartsShareClipsAndKeepTheirSkins) {
    const BakedModel baked = md2("skin = 'RED.png'\nparts = ['head.md2']");
    EXPECT_EQ(describe_all(problems), "");
    EXPECT_EQ(baked.triangles, 2u);
    EXPECT_THAT(baked.files,
                ElementsAre(scratch / "body.toml", scratch / "body.md2", scratch / "red.png",
                            scratch / "head.md2", scratch / "head.png"));
    EXPECT_EQ(baked.model.materials.at(0).frames.at(0)->texels[0] & 0x7fff, 31);
    EXPECT_EQ(baked.model.materials.at(1).frames.at(0)->texels[0] & 0x7fff, 31 << 5);
    const std::vector<ClipCurve>& curves = baked.model.clips.at(0).curves;
    EXPECT_EQ(curves.at(0).node, baked.model.parts.at(0).node);
    EXPECT_EQ(curves.at(1).node, baked.model.parts.at(1).node);
}

TEST_F(BakingModels, GltfPartsJoinClipsOfOneName) {
    GltfBuilder hat;
    hat.object("Bone").at({0, 5, 0});
    hat.object("Hat").skin({"Bone"}).box({0, 5, 0}, {1, 6, 1});
    hat.clip("Take", {{"Bone", "scale", {1, 3}, {1, 1, 1, 2, 2, 2}}}).write(scratch / "hat.glb");
    const Model model = glb("parts = 'hat.glb'");
    ASSERT_THAT(clip_names(model), ElementsAre("Take"));
    EXPECT_EQ(model.clips[0].seconds, 3);
    EXPECT_EQ(model.nodes[model.skins.at(0).joints[0]].name, "Bone");
    EXPECT_EQ(model.bounds.max.y, 6);
}

TEST_F(BakingModels, CutsAndRetimesKeyFrames) {
    const Model model = md2("fps = 20\n[clips.stand]\nframes = 3\n"
                            "[clips.run]\nfps = 5\nevents = { step = [2, 1] }")
                            .model;
    ASSERT_THAT(clip_names(model), ElementsAre("run", "die", "stand"));
    EXPECT_FLOAT_EQ(model.clips[0].loop_seconds, 0.6f);
    EXPECT_FLOAT_EQ(model.clips[0].events.at(0).time, 0.2f);
    EXPECT_FLOAT_EQ(model.clips[1].loop_seconds, 0.05f);
    EXPECT_THAT(model.clips[2].curves.at(0).values, ElementsAre(3, 3));
}

TEST_F(BakingModels, CutsOneLongTakeIntoClips) {
    const Model model = glb("fps = 30\n[clips.jump]\nframes = [15, 45]\nevents.land = 36");
    const Clip& jump = model.clips.at(1);
    EXPECT_FLOAT_EQ(jump.start, 0.5f);
    EXPECT_FLOAT_EQ(jump.loop_seconds, 1);
    EXPECT_FLOAT_EQ(jump.events.at(0).time, 0.7f);
}

TEST_F(BakingModels, MistakesInOptionsGiveTheLineAndTheFix) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"\nscael = 2", ":2: error: unknown key 'scael'; did you mean 'scale'"},
        {"[clips.run]\n\nframe = 1", ":3: error: unknown key 'frame'; did you mean 'frames'"},
        {"scale = nan", ":1: error: scale must be"},
        {"scale = 0", "'scale' must be a number from"},
        {"offset = [1, 2]", "three numbers"},
        {"\nfps = = 3", ":2: error: "},
        {"clips = 3", "must be a table"},
        {"clips.a.frames = [3, 1]", "the first frame and then the last"},
        {"\nclips.a.frames = [1, 4]", ":2: error: 'body' has no frame 4; choose from 0 to 3"},
        {"clips.run.events.step = 3", "'run' has no frame 3; choose from 0 to 2"},
        {"clips.rnu.fps = 3", "its clips are 'run', 'die'"},
        {"\nskin = 'rad.png'",
         ":2: error: there is no file 'rad.png' beside the model; did you mean 'red.png'"},
        {"parts = ['body.md2']", "already in the model"},
        {"parts = [{ skin = 'red.png' }]", "no 'file'"},
        {"parts = ['other.glb']", "all MD2 or all glTF"},
        {"parts = ['short.md2']", "warning: 'short.md2' has 2 frames and the model has 4"},
    };
    gltf.write(scratch / "other.glb");
    scratch.write("short.md2", md2_bytes({"a1", "a2"}, "red.png"));
    for (const auto& mistake : cases) {
        problems = {};
        problems.attempt([&] { md2(mistake.first); });
        EXPECT_THAT(describe_all(problems), HasSubstr("body.toml:"));
        EXPECT_THAT(describe_all(problems), HasSubstr(mistake.second));
    }
}

TEST_F(BakingModels, ObjectPropertiesHideAndChangeMaterials) {
    gltf.object("Flame").copy_of("Body").property("blend", "add");
    gltf.object("Guide").property("visible", false);
    gltf.object("Cage").copy_of("Body").parent("Guide");
    const Model model = glb("");
    ASSERT_EQ(model.parts.size(), 2u);
    EXPECT_EQ(model.materials.at(0).blend, Blend::Opaque);
    EXPECT_EQ(model.materials.at(1).blend, Blend::Add);
}

TEST_F(BakingModels, MissingNormalsAreFlat) {
    gltf.edit([](nlohmann::json& root) {
        root["meshes"][0]["primitives"][0]["attributes"].erase("NORMAL");
    });
    const Ref<ModelShape> shape = glb("").parts.at(0).shape;
    ASSERT_EQ(shape->vertices.size(), 36u);
    EXPECT_EQ(shape->vertices.front().normal, Vec3(0, 0, 1));
    EXPECT_EQ(shape->vertices.back().normal, Vec3(0, -1, 0));
}

TEST_F(BakingModels, ValidationCatchesWhatWouldReadOutOfBounds) {
    const Model sound = from_bytes<Model>(to_bytes(md2("").model));
    validate(sound);
    const std::vector<void (*)(Model&)> faults{
        [](Model& m) { m.nodes[0].parent = 1; },
        [](Model& m) { m.parts[0].material = 1; },
        [](Model& m) { m.parts[0].skin = 0; },
        [](Model& m) { m.parts[0].shape = nullptr; },
        [](Model& m) { m.rest_weights.pop_back(); },
        [](Model& m) { m.clips[0].curves[0].values[0] = 4; },
        [](Model& m) { m.clips[0].curves[0].times.pop_back(); },
        [](Model& m) { m.clips[0].curves[0].target = CurveTarget::Rotation; },
    };
    for (const auto fault : faults) {
        Model broken = sound;
        fault(broken);
        EXPECT_THROW(validate(broken), BadData);
    }
}

TEST_F(BakingModels, EveryThirdPartyModelBakes) {
    SKIP_WITHOUT_CORPUS();
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus_folder()}) {
        const Path& file = entry.path();
        if (!is_scene_file(file)) continue;
        const Model model = bake_model_file(file, {}, problems).model;
        EXPECT_NO_THROW(validate(model)) << file;
        ++count;
    }
    EXPECT_GE(count, 29);
    EXPECT_FALSE(problems.has_errors()) << describe_all(problems);
}

}  // namespace
}  // namespace murk::test
