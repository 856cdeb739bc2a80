#include <glm/gtc/type_ptr.hpp>

#include "blender/blender_fixture.hpp"
#include "import/image/image.hpp"

namespace murk::test {
namespace {

using nlohmann::json;

Vec3 point_of(const json& sighting) {
    return glm::make_vec3(sighting.at("point").get<std::vector<float>>().data());
}

Vec2 pixel_of(const json& sighting) {
    return glm::make_vec2(sighting.at("pixel").get<std::vector<float>>().data());
}

Vec2 project(const Mat4& view_projection, Vec3 point) {
    const Vec4 clip = view_projection * Vec4{point, 1};
    return {160 + 160 * clip.x / clip.w, 120 - 120 * clip.y / clip.w};
}

std::map<std::string, Mat4> cameras_in(const Outcome& check) {
    EXPECT_EQ(check.status, 0) << check.err << check.out;
    const json report = json::parse(check.out);
    std::map<std::string, Mat4> cameras;
    for (const json& camera : report.at("assets").at(0).at("cameras")) {
        const std::vector<float> numbers = camera.at("view_projection");
        cameras[camera.at("name")] = glm::make_mat4(numbers.data());
    }
    return cameras;
}

TEST_F(RealBlender, CamerasLandWithinHalfAPixelOfBlendersOwnProjection) {
    make("cameras");
    const json shapes = answers();
    int random_cameras = 0;
    for (const auto& shape : shapes.items()) {
        const Path blend = folder / (shape.key() + ".blend");
        const auto cameras = cameras_in(murk({"check", blend.string(), "--json"}));
        EXPECT_EQ(cameras.size(), shape.value().size());
        for (const auto& camera : shape.value().items()) {
            random_cameras += camera.key().starts_with("random") ? 1 : 0;
            for (const json& sighting : camera.value()) {
                const Vec2 pixel = project(cameras.at(camera.key()), point_of(sighting));
                EXPECT_LT(glm::distance(pixel, pixel_of(sighting)), 0.5f)
                    << camera.key() << " at " << shape.key();
            }
        }
        // A 50 mm lens on a 36 mm sensor: 160 + 320 * (50 / 36) * (1 / 5).
        if (shape.key() != "tall") {
            EXPECT_NEAR(project(cameras.at("auto"), {1, 0, -5}).x, 248.9, 0.05);
        }
    }
    EXPECT_EQ(random_cameras, 20);
    EXPECT_THAT(files_under(cache.path(), ".png"), testing::IsEmpty());
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{folder.path()}), 4)
        << "a bare file's folder was written to";
}

/// The middle of the green within 12 pixels of `near`.
Vec2 marker_near(const Image& image, Vec2 near) {
    Vec2 sum{0};
    float weight = 0;
    for (int y = int(near.y) - 12; y <= int(near.y) + 12; ++y) {
        for (int x = int(near.x) - 12; x <= int(near.x) + 12; ++x) {
            const Rgba8 pixel = image.pixels.at(y * image.width + x);
            const float green = pixel.g > pixel.r + 60 ? float(pixel.g) : 0;
            sum += Vec2{x + 0.5, y + 0.5} * green;
            weight += green;
        }
    }
    EXPECT_GT(weight, 10 * 255);
    return sum / weight;
}

void expect_no_intruders(const Image& plate) {
    const auto is_magenta = [](Rgba8 pixel) { return pixel.b > 40 && pixel.b > 2 * pixel.g; };
    EXPECT_EQ(std::ranges::count_if(plate.pixels, is_magenta), 0);
}

/// In the game's axes the wall is -z = 10 + x / 2 + y / 4, from x = -2 rightwards.
void expect_depth_of_wall(const SourcePlate& plate, const Mat4& view_projection,
                          const std::vector<Vec3>& things_in_front) {
    ASSERT_EQ(plate.depth.width, 320);
    ASSERT_EQ(plate.depth.height, 240);
    const glm::dmat4 to_world = glm::inverse(glm::dmat4{view_projection});
    const glm::dvec4 wall = glm::transpose(to_world) * glm::dvec4{0.5, 0.25, 1, 10};
    int on_wall = 0, on_nothing = 0, wrong = 0;
    for (int i = 0; i < 320 * 240; ++i) {
        const int column = i % 320, row = i / 320;
        const Vec2 pixel{column + 0.5, row + 0.5};
        const auto covers = [&](Vec3 thing) {
            return glm::distance(project(view_projection, thing), pixel) < 18;
        };
        if (std::ranges::any_of(things_in_front, covers)) continue;
        const double x = pixel.x / 160.0 - 1, y = 1 - pixel.y / 120.0;
        const glm::dvec4 hit =
            to_world * glm::dvec4{x, y, -(wall.x * x + wall.y * y + wall.w) / wall.z, 1};
        if (hit.x / hit.w > -1.999) {
            ++on_wall;
            // A quarter of a pixel's error would be 3 mm.
            wrong += std::abs(plate.depth.metres[i] - 1 / hit.w) < 0.002 ? 0 : 1;
        } else if (hit.x / hit.w < -2.001) {
            ++on_nothing;
            wrong += std::isinf(plate.depth.metres[i]) ? 0 : 1;
        }
    }
    EXPECT_EQ(wrong, 0);
    EXPECT_GT(on_wall, 30000);
    EXPECT_GT(on_nothing, 5000);
}

void expect_lamps_as_bright_as_cycles(const SourceScene& scene, const Image& plate, Vec2 card) {
    const SourceNode& panel = node_named(scene, "Panel");
    EXPECT_LT(glm::distance(Vec3{panel.world[2]}, Vec3{0, 0, 1}), 1e-4f);
    const float watts = scene.lights.at(panel.light).intensity / 683;
    const float shown = std::pow(
        (plate.pixels.at(int(card.y) * 320 + int(card.x)).r / 255.0f + 0.055f) / 1.055f, 2.4f);
    EXPECT_NEAR(watts / (pi * 2 * 2), shown, 0.02f);

    // A ball of radiance 5 and radius 0.05 shows a disc to every side.
    const SourceLight& glow = scene.lights.at(node_named(scene, "Marker 0 (glow)").light);
    EXPECT_NEAR(glow.intensity / 683, 5 * pi * 0.05f * 0.05f, 0.002f);
    EXPECT_EQ(glow.colour, Vec3(0, 1, 0));
}

TEST_F(RealBlender, PlatesMatchWhatMurkDrawsAndHoldOnlyScenery) {
    make("plates");
    const std::string blend = (folder / "plates.blend").string();
    const auto cameras = cameras_in(murk({"check", blend, "--json"}));
    const SourceScene scene = exported_scene(cache.path());
    const Vec3 card{0, -1, -6};
    for (const std::string name : {"auto", "sheared"}) {
        SCOPED_TRACE(name);
        const SourcePlate& plate = scene.cameras.at(node_named(scene, name).camera).plate;
        ASSERT_TRUE(plate.picture);
        const Outcome shot =
            murk({"shot", blend, "--camera", name + " live", "--stage=scene",
                  "--set=look.fog=false", "--set=look.sky=false", "--set=look.background=#000000",
                  "-o", (cache / "live.png").string()});
        ASSERT_EQ(shot.status, 0) << shot.err;
        const Image live = read_image(cache / "live.png");

        std::vector<Vec3> things_in_front{card};
        for (const json& marker : json(answers().at(name))) {
            const Vec2 rendered = marker_near(*plate.picture, pixel_of(marker));
            EXPECT_LT(glm::distance(rendered, pixel_of(marker)), 0.5f);
            EXPECT_LT(glm::distance(rendered, marker_near(live, rendered)), 1.0f);
            const float centre = (cameras.at(name) * Vec4{point_of(marker), 1}).w;
            EXPECT_NEAR(plate.depth.metres.at(int(rendered.y) * 320 + int(rendered.x)),
                        centre - 0.05, 0.01);
            things_in_front.push_back(point_of(marker));
        }
        expect_no_intruders(*plate.picture);
        expect_depth_of_wall(plate, cameras.at(name), things_in_front);
        expect_lamps_as_bright_as_cycles(scene, *plate.picture, project(cameras.at(name), card));
    }
}

}  // namespace
}  // namespace murk::test
