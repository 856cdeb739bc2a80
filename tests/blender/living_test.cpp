// Plates that change, loop, pan or are painted, against Blender's own renders.
#include <glm/gtc/type_ptr.hpp>

#include "bake/bake_game.hpp"
#include "blender/blender_fixture.hpp"
#include "game/camera/camera.hpp"
#include "game/frame_builder.hpp"
#include "game/movement/walker.hpp"
#include "game/spawning/conditions.hpp"
#include "import/image/image.hpp"
#include "software/software_renderer.hpp"

namespace murk::test {
namespace {

template <glm::length_t count>
float largest(glm::vec<count, float> parts) {
    return *std::max_element(&parts.x, &parts.x + count);
}

class LivingRooms : public RealBlender {
protected:
    void make_rooms(const std::string& scene) const {
        run_script("living.py", {scene, folder.path().string()});
    }

    /// Returns what `murk check` says of the plates.
    nlohmann::json open(const std::string& name) {
        const Outcome check = murk({"check", (folder / (name + ".blend")).string(), "--json"});
        const auto report = nlohmann::json::parse(check.out);
        EXPECT_EQ(report.at("problems").size(), 0) << report.at("problems");
        const std::vector<Path> scenes = files_under(cache.path(), ".glb");
        const Path glb =
            *std::ranges::find(scenes, name, [](const Path& file) { return file.stem().string(); });
        Problems problems;
        const BakedGame baked = bake_game({.path = glb, .light = false}, problems);
        game.reset();
        game.emplace(content.emplace(Pack{write_pack(baked.entries), "test"}), Start{});
        return report.at("assets").at(0).at("plates");
    }

    const Frame& shown() {
        builder_.build(*game, 1, frame);
        return frame;
    }

    /// Passes over the edges in Blender's picture, since the two are not sampled alike.
    int pixels_unlike(const std::string& file) {
        const Image image = read_image(folder / file);
        const Plate& plate = *shown().plate;
        int count = 0;
        for (int i = 321; i < 320 * 239 - 1; ++i) {
            const auto is_unlike = [&](Rgba8 pixel, float most) {
                return largest(glm::abs(to_vec3(pixel) - to_vec3(image.pixels.at(i)))) > most;
            };
            const bool is_edge = std::ranges::any_of(std::array{-320, -1, 1, 320}, [&](int step) {
                return is_unlike(image.pixels[i + step], 6);
            });
            count += !is_edge && is_unlike(plate.pixels.at(i), 6) ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] Vec2 pixel_of(Vec3 point) const {
        const Vec4 clip = frame.view.offset_to_clip() * Vec4{point - frame.view.eye.position, 1};
        return {160 + 160 * clip.x / clip.w, 120 - 120 * clip.y / clip.w};
    }

    /// Returns how far behind the point the plate's depth is.
    float depth_behind(Vec3 point) {
        const Plate& plate = *shown().plate;
        const IVec2 pixel{pixel_of(point)};
        return plate.depth.at(pixel.y * 320 + pixel.x) + frame.view.eye.to_local(point).z;
    }

    std::optional<Content> content;
    std::optional<Game> game;
    Frame frame;

private:
    FrameBuilder builder_;
};

TEST_F(LivingRooms, EachSettingOfTheFlagsThatACameraSeesIsAsBlenderRendersIt) {
    make_rooms("changes");
    EXPECT_EQ(open("changes").at(0).at("flags"), nlohmann::json({"moved", "power"}));
    for (const std::string name : {"", "power", "both", "moved"}) {
        const bool moved = name == "moved" || name == "both";
        game->flags = {{"power", name == "power" || name == "both"}, {"moved", moved}};
        apply_conditions(game->world(), game->flags);
        EXPECT_LT(pixels_unlike("blender " + name + ".png"), 30) << name;
        EXPECT_EQ(depth_behind({2, 1, 0.5f}) > 1, moved) << name;
    }
    EXPECT_GT(pixels_unlike("blender .png"), 1500) << "the shelf would be noticed";
    EXPECT_LT(game->world().level->cameras[0].variants.all[1]->still.pixels.size(), 9000);
    EXPECT_THAT(murk({"check", (folder / "too_many.blend").string()}).err,
                testing::HasSubstr("'Main': it sees 5 flags (box 0, box 1"));
}

TEST_F(LivingRooms, ShortLoopsPlayInThePlateAsBlenderRendersThemAndLongOnesAreDrawnLive) {
    make_rooms("loops");
    EXPECT_EQ(open("loops").at(0).at("loop_pictures"), 4) << "a loop out of sight adds none";
    for (int tick = 1; tick < 40; ++tick) {
        game->tick({});
        const int number = tick * 8 / 60 % 4 + 1;
        if (tick % 4 != 0) continue;
        EXPECT_LT(pixels_unlike(format_text("blender {}.png", number)), 30) << tick;
        EXPECT_GT(pixels_unlike(format_text("blender {}.png", number % 4 + 1)), 400) << tick;
        EXPECT_EQ(depth_behind({-2, 2, 0.1f}) < 0.1f, number == 3) << tick;
    }
    EXPECT_EQ(frame.moving.mesh.indices.size(), 36) << "only the slow cube is drawn";
    EXPECT_EQ(game->world().find("Blade"), no_entity) << "what only plates show is left out";
    EXPECT_NE(game->world().find("Slow"), no_entity);
}

TEST_F(LivingRooms, APanningPlateAndItsDepthLieWithinHalfAPixelOfTheWorldAtEveryAngle) {
    make_rooms("pan");
    EXPECT_GT(open("pan").at(0).at("pan").at(0), 45);
    const auto renderer = make_software_renderer({});
    World& world = game->world();
    world.registry.remove<Figure>(world.player);
    world.settings.look.dither = false;
    int seen = 0;
    for (int i = 0; i < 15; ++i) {
        const Vec2 cell = IVec2{i % 5, i / 5};
        const Vec3 feet{-5.8f + 2.9f * cell.x, 0, 2.3f - 3.3f * cell.y};
        teleport(world, world.player, feet, 0);
        cut_camera(world);
        shown();
        const Vec2 player = pixel_of(feet + up * 0.9f);
        EXPECT_LT(largest(glm::abs(player / Vec2{160, 120} - 1.0f)), 0.7f) << i;
        const Picture plain = renderer->capture(frame, Stage::Scene, {});
        for (const nlohmann::json& place : answers()) {
            const Vec3 ball = glm::make_vec3(place.get<std::vector<float>>().data());
            const Vec2 wanted = pixel_of(ball);
            if (largest(glm::abs(wanted - Vec2{160, 120}) - Vec2{145, 105}) > 0) continue;
            // A white card behind the ball shows wherever the ball's depth does not hide
            // it.
            const Placement& eye = frame.view.eye;
            const Quat facing =
                look_rotation(yaw_of(ball - eye.position), pitch_of(ball - eye.position));
            const auto corner = [&](float x, float y) {
                return Vertex{.position = ball + facing * Vec3{x, y, -1.5f},
                              .colour = {255, 255, 255}};
            };
            const Material card{.double_sided = true};
            frame.moving.clear();
            frame.moving.add(card,
                             std::array{corner(-0.4f, -0.4f), corner(0.4f, -0.4f),
                                        corner(0.4f, 0.4f), corner(-0.4f, 0.4f)},
                             std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
            const Picture carded = renderer->capture(frame, Stage::Scene, {});
            Vec3 green{0}, hidden{0};
            const int reach =
                int(0.19f * 120 * frame.view.projection[1][1] / -eye.to_local(ball).z);
            for (int y = int(wanted.y) - reach; y <= int(wanted.y) + reach; ++y) {
                for (int x = int(wanted.x) - reach; x <= int(wanted.x) + reach; ++x) {
                    green += Vec3{x + 0.5f, y + 0.5f, 1} * float(plain.at(x, y).g);
                    if (carded.at(x, y).r < 128) hidden += Vec3{x + 0.5f, y + 0.5f, 1};
                }
            }
            EXPECT_LT(glm::distance(Vec2{green} / green.z, wanted), 0.5f) << i << " at " << place;
            EXPECT_LT(glm::distance(Vec2{hidden} / hidden.z, wanted), 0.5f) << i << " at " << place;
            ++seen;
        }
    }
    EXPECT_GT(seen, 60);
}

TEST_F(LivingRooms, APaintingIsThePlateWithItsStandInsDepthAndWhatCyclesDrawsOverIt) {
    make_rooms("painted");
    const Image photo = read_image(folder / "photo.png"), over = read_image(folder / "blender.png");
    for (const std::string name : {"named", "traced"}) {
        SCOPED_TRACE(name);
        open(name);
        const Plate& plate = *shown().plate;
        const auto linear = [](Rgba8 colour) {
            return glm::pow(to_vec3(colour) / 255.0f, Vec3{2.2f});
        };
        int wrong = 0, shadowed = 0;
        for (int i = 0; i < 320 * 240; ++i) {
            const Rgba8 drawn = over.pixels[i];
            const float cover = name == "traced" ? float(drawn.a) / 255 : 0;
            const Vec3 wanted =
                glm::mix(linear(photo.pixels[(i / 320 * 3 + 1) * 960 + i % 320 * 3 + 1]),
                         linear(drawn), cover);
            wrong += largest(glm::abs(linear(plate.pixels[i]) - wanted)) > 0.02f ? 1 : 0;
            shadowed += cover > 0.5f && drawn.g < 20 ? 1 : 0;
        }
        EXPECT_LT(wrong, name == "traced" ? 600 : 1);
        EXPECT_EQ(shadowed > 1000, name == "traced");
        EXPECT_NEAR(depth_behind({-2, 0.5f, 0.5f}), 0, 0.03f) << "the crate's front";
        EXPECT_NEAR(depth_behind({0, 0, 2}), 0, 0.03f) << "the floor";
    }
    // It keeps its own shape, so that the view can turn to its sides.
    const nlohmann::json panorama = open("panorama").at(0);
    EXPECT_NEAR(panorama["size"][0].get<double>() / panorama["size"][1].get<double>(), 3, 0.01);
    EXPECT_GT(panorama["pan"][0], 20);
    std::filesystem::remove(folder / "photo.png");
    EXPECT_THAT(murk({"check", (folder / "named.blend").string()}).err,
                testing::HasSubstr("'Main': its plate 'photo.png' is missing"));
}

}  // namespace
}  // namespace murk::test
