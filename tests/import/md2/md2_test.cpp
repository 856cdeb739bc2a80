#include <nlohmann/json.hpp>

#include "import/md2/key_frames.hpp"
#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Md2 : testing::Test {
    ScratchFolder scratch;
    Problems problems;

    SourceScene read(std::string_view bytes) {
        return read_scene(scratch.write("Ogre.MD2", bytes), problems);
    }
    void add_image(const char* name) { scratch.write(name, text_of(png_bytes(1, 1, {{}}))); }
    std::string skin_found(const char* stored) {
        return read(md2_bytes({"a"}, stored)).materials.at(0).image->name;
    }
};

TEST_F(Md2, FacesForwardWithYUp) {
    const SourceScene scene = read(md2_bytes({"a1", "a2"}));
    const SourcePrimitive& shape = scene.meshes.at(0).primitives.at(0);
    EXPECT_THAT(shape.positions, ElementsAre(Vec3{0}, Vec3{2, 0, 0}, Vec3{0, 4, 0}));
    EXPECT_EQ(world_triangles(scene).at(0).cross(), Vec3(0, 0, 8));
    EXPECT_THAT(shape.normals, testing::Each(Vec3{0, 0, 1}));
    EXPECT_EQ(shape.uvs.at(1), Vec2(7.5f / 8, 3.5f / 4));
    EXPECT_THAT(shape.targets.at(1).positions, testing::Each(up));
}

TEST_F(Md2, GroupsFramesIntoClips) {
    using Run = FrameRun;
    EXPECT_THAT(group_frames({"pain101", "pain104", "pain201", "pain204"}),
                ElementsAre(Run{"pain1", 0, 1}, Run{"pain2", 2, 3}));
    EXPECT_THAT(group_frames({"stand99", "stand100", "Frame000", "Frame100"}),
                ElementsAre(Run{"stand", 0, 1}, Run{"Frame", 2, 3}));
    EXPECT_THAT(group_frames({"hit1", "hit4b1", "hit11", "run_01", "", "7"}),
                ElementsAre(Run{"hit", 0, 0}, Run{"hit4b", 1, 1}, Run{"hit_2", 2, 2},
                            Run{"run", 3, 3}, Run{"clip", 4, 5}));
}

TEST_F(Md2, SplitsAPlayerWhosePainsAreNumberedStraightThrough) {
    std::vector<std::string> names(198, "stand1");
    for (int i = 54; i <= 65; ++i) names[i] = "pain" + std::to_string(i - 53);
    for (int i = 178; i <= 197; ++i) names[i] = "death" + std::to_string(i - 177);
    EXPECT_THAT(group_frames(names),
                testing::IsSupersetOf({FrameRun{"pain2", 58, 61}, FrameRun{"death3", 190, 197}}));
}

TEST_F(Md2, PrefersTheSkinThatIsMostSurelyMeant) {
    EXPECT_EQ(skin_found("lost.pcx"), "placeholder");
    EXPECT_THAT(describe_all(problems), HasSubstr("warning: its skin 'lost.pcx' is missing"));
    add_image("only.png");
    EXPECT_EQ(skin_found(""), "only.png");
    add_image("skin.png");
    EXPECT_EQ(skin_found(""), "skin.png");
    add_image("ogre.png");
    EXPECT_EQ(skin_found(""), "ogre.png");
    EXPECT_EQ(skin_found("C:\\art\\ONLY.PCX"), "only.png");
}

TEST_F(Md2, CutShortAtAnyLength) {
    const std::string whole = md2_bytes({"a1", "a2"}, "skin.pcx");
    for (std::size_t size = 1; size < whole.size(); ++size) {
        ASSERT_THAT(error_from([&] { read(whole.substr(0, size)); }), HasSubstr("cut short"));
    }
}

TEST_F(Md2, EachFaultNamesItsCause) {
    const std::vector<std::tuple<std::size_t, std::int32_t, const char*>> faults{
        {0, 1, "not an MD2 model"},
        {4, 15, "version 15"},
        {8, 0, "skin width is 0"},
        {16, 51, "cannot hold 3 vertices"},
        {20, -1, "negative"},
        {24, INT32_MAX, "cannot hold"},
        {32, INT32_MAX, "cut short"},
        {40, INT32_MAX, "cut short"},
        {56, -8, "cut short"},
        {80, 3, "triangle 0 has vertex index 3, which is out of range"},
        {88, -1, "UV index 65535"},
        {92, 0x7fc00000, "NaN"},
    };
    for (const auto& [offset, value, cause] : faults) {
        std::string bytes = md2_bytes({"a"});
        std::memcpy(&bytes[offset], &value, sizeof value);
        EXPECT_THAT(error_from([&] { read(bytes); }), HasSubstr(cause));
    }
}

TEST_F(Md2, ThirdPartyFilesGiveTheirFigures) {
    SKIP_WITHOUT_CORPUS();
    const auto all = nlohmann::json::parse(read_text_file(corpus_folder() / "expected.json"));
    ASSERT_FALSE(all.at("md2").empty());
    for (const auto& entry : all["md2"].items()) {
        SCOPED_TRACE(entry.key());
        const nlohmann::json& expected = entry.value();
        const SourceScene scene = read_scene(corpus_folder() / entry.key(), problems);
        EXPECT_EQ(scene.key_frames, expected["frames"].get<int>());
        EXPECT_EQ(triangle_count(scene), expected["triangles"].get<std::size_t>());
        EXPECT_THAT(
            scene.companions,
            ElementsAre((corpus_folder() / expected["skin_file"].get<std::string>()).string()));
        EXPECT_EQ(scene.materials[0].image->height, expected["skin_file_size"][1].get<int>());
    }
    EXPECT_EQ(describe_all(problems), "");

    const SourceScene body = read_scene(corpus_folder() / "md2/mach/mach-body.md2", problems);
    const std::vector<Vec3>& positions = body.meshes[0].primitives[0].positions;
    EXPECT_EQ(positions.size(), 844u);
    EXPECT_LT(glm::distance(positions[2], {5.119f, 18.690f, 5.690f}), 2e-3f);
    std::vector<FrameRun> runs(body.clips.size());
    std::ranges::transform(body.clips, runs.begin(), run_of);
    EXPECT_EQ(runs, (std::vector<FrameRun>{{"run", 0, 7},
                                           {"attack", 8, 11},
                                           {"attack4b", 12, 12},
                                           {"attack_2", 13, 14},
                                           {"waiting", 15, 15},
                                           {"pain", 16, 19},
                                           {"die", 20, 26}}));
}

}  // namespace
}  // namespace murk::test
