// What is baked, cached and named when a .blend holds more than glTF does.
#include "blender/blender_fixture.hpp"
#include "core/text.hpp"
#include "import/image/image.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Shown : public RealBlender {
protected:
    void call(const std::string& function) const {
        run_script("shown.py", {function, folder.path().string()});
    }
    [[nodiscard]] std::string check(const std::string& name) const {
        return murk({"check", (folder / name).string()}).err;
    }
    /// As if the maker saved that version over walls.blend.
    [[nodiscard]] std::string check_as_walls(const std::string& name) const {
        std::filesystem::copy_file(folder / name, folder / "walls.blend",
                                   std::filesystem::copy_options::overwrite_existing);
        return check("walls.blend");
    }
};

void expect_the_bricks_to_tile(const SourceScene& scene, std::string_view object, bool inverted) {
    const SourcePrimitive& wall = scene.meshes.at(node_named(scene, object).mesh).primitives.at(0);
    const Image& image = *scene.materials.at(wall.material).image;
    ASSERT_EQ(image.width, 16);
    ASSERT_EQ(image.height, 8);
    for (int i = 0; i < 128; ++i) {
        const int level = (7 - i / 16) * 16 + i % 16;
        const float red = float(level) / 255;
        const float shown = inverted ? srgb_encode(1 - srgb_decode(red)) : red;
        EXPECT_NEAR(image.pixels[i].r, shown * 255, 0.6);
    }
    const auto [left, right] = std::ranges::minmax(wall.uvs, {}, [](Vec2 uv) { return uv.x; });
    EXPECT_GE(right.x - left.x, 40);
}

TEST_F(Shown, ALongWallStaysSharpAndIsBakedOnlyWhenItChanges) {
    call("walls");
    EXPECT_THAT(check("walls.blend"), HasSubstr("baking material 'Chequer'"));
    const SourceScene scene = exported_scene(cache.path());
    expect_the_bricks_to_tile(scene, "Boxed", false);
    expect_the_bricks_to_tile(scene, "Inverted", true);

    // From 3 m, with this field of view, a pixel is a centimetre.
    for (const int eye : {2, 19, 38}) {
        const Outcome shot =
            murk({"shot", (folder / "walls.blend").string(), "-o", (cache / "wall.png").string(),
                  "--stage=scene", "--eye=" + std::to_string(eye) + ",1.5,2.9", "--fov=43.603",
                  "--set=look.affine=false", "--set=look.snap=false", "--set=look.dither=false"});
        ASSERT_EQ(shot.status, 0) << shot.err;
        const Image picture = read_image(cache / "wall.png");
        int wrong = 0;
        for (int i = 0; i < 320 * 240; ++i) {
            const int x = eye * 100 - 160 + i % 320, z = 269 - i / 320;
            if (x % 25 == 0 || x % 25 == 24 || z % 25 == 0 || z % 25 == 24) continue;
            const Rgba8 pixel = picture.pixels[i];
            const bool is_red = (x / 25 + z / 25) % 2 == 1;
            wrong += (is_red ? pixel.r > 60 && pixel.b == 0 : pixel.b > 60 && pixel.r == 0) ? 0 : 1;
        }
        EXPECT_EQ(wrong, 0) << eye;
    }

    EXPECT_THAT(check_as_walls("moved.blend"),
                AllOf(HasSubstr("exporting"), Not(HasSubstr("baking material"))));
    EXPECT_THAT(check_as_walls("repainted.blend"),
                AllOf(HasSubstr("material 'Chequer'"), Not(HasSubstr("material 'Inverted'"))));
}

TEST_F(Shown, AGlowIsAddedToEveryPixelOfALitWallFromBothSides) {
    call("window");
    for (const auto& [eye, look] : {std::pair{"0.5,0,3", "10,0"}, std::pair{"0.5,0,-3", "170,0"}}) {
        const Outcome shot =
            murk({"shot", (folder / "window.blend").string(), "-o", (cache / "window.png").string(),
                  "--stage=scene", std::string{"--eye="} + eye, std::string{"--look="} + look});
        ASSERT_EQ(shot.status, 0) << shot.err;
        const Image picture = read_image(cache / "window.png");
        int wrong = 0;
        for (int i = 0; i < 320 * 100; ++i) {
            const Rgba8 above = picture.pixels[i], below = picture.pixels[320 * 140 + i];
            wrong += above.r > 40 && above.g > 240 && below.r > 40 && below.g == 0 ? 0 : 1;
        }
        EXPECT_EQ(wrong, 0) << eye;
    }
}

TEST_F(Shown, ABoxProjectionReadsRightlyFromBothSidesOfAFace) {
    call("boxed_sheets");
    for (const auto& [eye, look] :
         {std::pair{"0.5,1.5,3", "0,0"}, std::pair{"0.5,1.5,-3", "180,0"}}) {
        const Outcome shot = murk({"shot", (folder / "sheets.blend").string(), "-o",
                                   (cache / "sheets.png").string(), "--stage=scene", "--fov=60",
                                   std::string{"--eye="} + eye, std::string{"--look="} + look});
        ASSERT_EQ(shot.status, 0) << shot.err;
        const Image picture = read_image(cache / "sheets.png");
        for (const int row : {50, 120, 190}) {  // the door, the unlit sheet and the lit one
            const Rgba8 left = picture.pixels[row * 320 + 143];
            const Rgba8 right = picture.pixels[row * 320 + 177];
            EXPECT_TRUE(left.r > 60 && left.b == 0) << eye << ' ' << row;
            EXPECT_TRUE(right.b > 60 && right.r == 0) << eye << ' ' << row;
        }
    }
}

TEST_F(Shown, AGlowFadesWithTheAngleAsInCycles) {
    call("halos");
    const Outcome shot =
        murk({"shot", (folder / "halos.blend").string(), "-o", (cache / "halos.png").string(),
              "--stage=scene", "--camera=Eye", "--set=look.sky=false", "--set=look.fog=false",
              "--set=look.snap=false", "--set=look.colour_depth=24"});
    ASSERT_EQ(shot.status, 0) << shot.err;
    EXPECT_THAT(shot.err, Not(HasSubstr("warning")));
    const Image ours = read_image(cache / "halos.png"), cycles = read_image(folder / "cycles.png");
    for (const int half : {0, 160}) {
        int lit = 0, error = 0;
        for (int i = 0; i < 160 * 240; ++i) {
            const int pixel = i / 160 * 320 + half + i % 160;
            const Rgba8 wanted = cycles.pixels.at(pixel), shown = ours.pixels.at(pixel);
            lit += wanted.r > 20 ? 1 : 0;
            if (std::max(wanted.r, shown.r) > 20)
                error += std::abs(shown.r - wanted.r) + std::abs(shown.b - wanted.b);
        }
        EXPECT_GT(lit, 5000) << half;
        EXPECT_LT(error, 2 * 6 * lit) << half << ": the mean is " << error / (2.0 * lit);
    }
}

TEST_F(Shown, BlendersOwnSwitchesForShadowsAndHoldoutsCount) {
    call("shadowless");
    EXPECT_THAT(check("shadowless.blend"), Not(HasSubstr("error")));
    const SourceScene scene = exported_scene(cache.path());
    for (const char* name : {"Shade", "Fill", "Pane"})
        EXPECT_FALSE(get_bool(node_named(scene, name).properties, "shadow", true)) << name;
    for (const char* name : {"Bulb", "Marked"})
        EXPECT_TRUE(get_bool(node_named(scene, name).properties, "shadow", false)) << name;
    const SourceMesh& mask = scene.meshes.at(node_named(scene, "Mask").mesh);
    EXPECT_EQ(scene.materials.at(mask.primitives.at(0).material).base_colour.a, 0);
}

TEST_F(Shown, WhatDoesNotPlayIsNamedWithItsFix) {
    call("unplayed");
    const std::string warnings = check("unplayed.blend");
    for (const char* wanted :
         {"'Orb': keys do not move a lamp.*; remove its keys",
          "'Bulb': keys do not move a lamp.*; take it from under 'Lantern'",
          "'Gate': keys do not move an entity.*script", "'Neon': its light.*flicker",
          "'Torch': its light.*flicker", "'Void'.*darken.*Vertex Paint",
          "'Alarm': its property 'volume'.*script", "'Sign': its material 'Pulse'.*frames",
          "'Ghost': its visibility.*scale", "'Blush': its Object Color.*frames",
          "'Flag': its cloth.*apply", "'Fountain': its particles.*emitter",
          "'Boulder': its rigid body.*Bake to Keyframes", "'Vine': it grows from nothing.*scale",
          "'Radio': a speaker.*sounds/"})
        EXPECT_THAT(split(warnings, '\n'), testing::Contains(ContainsRegex(wanted)));
    EXPECT_THAT(warnings, Not(ContainsRegex("'(Still|Dolly|Zoom)'")));
}

TEST_F(Shown, WhatCannotBeCarriedIsNamedWithItsFix) {
    call("uncarried");
    EXPECT_THAT(check("uncarried.blend"),
                AllOf(ContainsRegex("'Mist'[^\n]*is a volume[^\n]*look.fog"),
                      ContainsRegex("'Spirit'[^\n]*'Ghost' changes with the view[^\n]*unlink"),
                      ContainsRegex("'Barrel'[^\n]*'Rust' reads the attribute 'Wear'"),
                      ContainsRegex("'Rug'[^\n]*hair strands; set"),
                      ContainsRegex("'Dust'[^\n]*point cloud; put"), Not(HasSubstr("'Floor'"))));
    call("empty_scene_open");
    EXPECT_THAT(check("empty.blend"), HasSubstr("empty scene 'Sketch' open; switch to 'Castle'"));
}

TEST_F(Shown, PlatesAndSolidShapesAgreeInAnyUnits) {
    call("room_in_centimetres");
    EXPECT_THAT(check("room.blend"), Not(HasSubstr("error")));
    const SourceScene scene = exported_scene(cache.path());
    EXPECT_EQ(triangle_count(scene), 5 * 12);
    EXPECT_LT(glm::distance(scene_bounds(scene).min, Vec3{-6.5, -2.1, -5}), 1e-4f);
    EXPECT_NEAR(glm::length(Vec3{node_named(scene, "Zone").world[0]}), 3, 1e-4);
    EXPECT_NEAR(scene.lights.at(node_named(scene, "Lamp").light).intensity, 100 * 683 / (4 * pi),
                1);

    const SourceCamera& camera = scene.cameras.at(0);
    const Vec4 edge = camera.projection * Vec4{0.5, 0, -4, 1};
    EXPECT_NEAR(edge.w, 4, 1e-4);
    const int column = 120 * 320 + int(160 + 160 * edge.x / edge.w);
    EXPECT_NEAR(camera.plate.depth.metres.at(column - 1), 4, 0.002);
    EXPECT_TRUE(std::isinf(camera.plate.depth.metres.at(column + 1)));
}

TEST_F(Shown, ComparingNamesOnlyTheObjectsThatDiffer) {
    call("with_a_rim");
    const Path pictures = folder / "new" / "pictures";
    const Outcome outcome =
        murk({"check", (folder / "rim.blend").string(), "--compare", pictures.string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("1 of 2 objects in view differ"),
                                   ContainsRegex("'Ball'[^\n]*of it differs from Blender's")));
    EXPECT_EQ(read_image(pictures / "rim.png").width, 3 * 320);
}

}  // namespace
}  // namespace murk::test
