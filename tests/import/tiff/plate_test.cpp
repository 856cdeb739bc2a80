#include <nlohmann/json.hpp>

#include "import/image/depth.hpp"
#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"
#include "tiff_writer.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::FloatEq;
using testing::HasSubstr;
using testing::IsEmpty;

/// A 16-bit grey PNG of 1500, 40001 and 65535.
constexpr std::uint8_t deep_png[] = {
    137, 80,  78, 71, 13,  10,  26,  10, 0,  0,   0,  13,  73,  72,  68,  82, 0,  0,
    0,   3,   0,  0,  0,   1,   16,  0,  0,  0,   0,  110, 27,  151, 43,  0,  0,  0,
    15,  73,  68, 65, 84,  120, 156, 99, 96, 189, 51, 199, 241, 255, 127, 0,  10, 161,
    3,   189, 26, 96, 117, 183, 0,   0,  0,  0,   73, 69,  78,  68,  174, 66, 96, 130};

class Plates : public testing::Test {
protected:
    Path write_depth(int bits, std::vector<double> row) {
        const TiffRecipe recipe{.width = static_cast<int>(row.size()),
                                .height = 1,
                                .channels = 1,
                                .bits = bits,
                                .photometric = PHOTOMETRIC_MINISBLACK,
                                .floating = bits == 32};
        return recipe.write(scratch / "depth.tif", [&](int x, int, int) { return row[x]; });
    }
    SourceScene read() { return read_scene(gltf.write(scratch / "room.glb"), problems); }

    ScratchFolder scratch;
    GltfBuilder gltf;
    Problems problems;
};

TEST_F(Plates, IntegerDepthIsInStepsAndTheLargestIsNothing) {
    for (const Path& file :
         {write_depth(16, {1500, 40001, 65535}), scratch.write("depth.png", text_of(deep_png))}) {
        EXPECT_THAT(read_depth_image(file).metres,
                    ElementsAre(FloatEq(1.5f), FloatEq(40.001f), infinity));
    }
    const Path shallow = scratch.write("8.png", text_of(png_bytes(2, 1, {{30}, {255}})));
    EXPECT_THAT(read_depth_image(shallow, 0.1f).metres, ElementsAre(FloatEq(3), infinity));
}

TEST_F(Plates, FloatingDepthIsInMetres) {
    EXPECT_THAT(read_depth_image(write_depth(32, {2.25, 0, 1e10, std::nan("")}), 5).metres,
                ElementsAre(2.25f, infinity, infinity, infinity));
}

TEST_F(Plates, AGltfCameraTakesItsPlateFromItsExtrasOrItsNodes) {
    const Path picture = scratch.write("Plates/hall.png", text_of(png_bytes(1, 1, {{9, 8, 7, 0}})));
    const Path depth = write_depth(16, {300, 65535});
    gltf.object("Hall").camera(40).property("depth_scale", 0.01);
    gltf.edit([](nlohmann::json& file) {
        file["cameras"][0]["extras"] = {
            {"plate", "plates\\HALL.png"}, {"depth", "depth.tif"}, {"depth_scale", 5}};
    });
    const SourceScene scene = read();
    const SourcePlate& plate = scene.cameras.at(0).plate;
    ASSERT_TRUE(plate.picture) << describe_all(problems);
    EXPECT_THAT(plate.picture->pixels, ElementsAre(Rgba8{9, 8, 7, 0}));
    EXPECT_EQ(IVec2(plate.depth.width, plate.depth.height), IVec2(2, 1));
    EXPECT_THAT(plate.depth.metres, ElementsAre(FloatEq(3), infinity));
    EXPECT_THAT(scene.companions, ElementsAre(picture.string(), depth.string()));
    EXPECT_THAT(scene.nodes[0].properties, IsEmpty());
}

TEST_F(Plates, AStatedProjectionWinsOverTheFieldOfView) {
    const std::vector<double> numbers{2, 0, 0, 0, 0, 3, 0, 0, 0.25, 0, -1, -1, 0, 0, -0.5, 0};
    gltf.object("Hall").camera(40).property("projection", numbers);
    EXPECT_EQ(read().cameras.at(0).projection * Vec4(1, 1, -4, 1), Vec4(1, 3, 3.5, 4));
    EXPECT_THAT(problems.all(), IsEmpty());

    gltf.object("Hall").camera(90).property("projection", std::vector<double>(16));
    EXPECT_FLOAT_EQ(read().cameras.at(0).projection[1][1], 1);
    EXPECT_THAT(describe_all(problems),
                HasSubstr("warning: node 'Hall': its camera's 'projection'"));
}

TEST_F(Plates, AMissingOrDamagedPlateIsAWarningThatNamesTheCamera) {
    scratch.write("stairs.png", "\x89PNG");
    gltf.object("Hall").camera(40).property("plate", "hall.png");
    gltf.object("Stairs").camera(40).property("plate", "stairs.png");
    const SourceScene scene = read();
    ASSERT_EQ(scene.cameras.size(), 2u);
    for (const SourceCamera& camera : scene.cameras) EXPECT_FALSE(camera.plate.picture);
    EXPECT_FALSE(problems.has_errors());
    EXPECT_THAT(describe_all(problems),
                HasSubstr("'hall.png', the plate of camera 'Hall', is missing"));
    EXPECT_THAT(describe_all(problems), HasSubstr("camera 'Stairs', cannot be used"));
}

TEST_F(Plates, ALargePlateIsNotHeldButIsReadAgainWhole) {
    const std::vector<Rgba8> pixels(1200 * 900, {9, 8, 7});
    scratch.write("hall.png", text_of(png_bytes(1200, 900, pixels)));
    write_depth(16, {300, 65535});
    gltf.object("Hall").camera(40).property("plate", "hall.png").property("depth", "depth.tif");
    const SourcePlate plate = read().cameras.at(0).plate;
    ASSERT_TRUE(plate.picture && plate.decode) << describe_all(problems);
    EXPECT_TRUE(plate.picture->pixels.empty() && plate.depth.metres.empty());
    EXPECT_EQ(plate.picture->width, 1200);
    const SourcePlate whole = plate.decode();
    EXPECT_TRUE(whole.picture->pixels == pixels);
    EXPECT_EQ(whole.depth.metres.size(), 2);
}

}  // namespace
}  // namespace murk::test
