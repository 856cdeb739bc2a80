// Cameras that pan, ride a track or have keys, and a script's own view of a plated room.
#include "game/camera/camera.hpp"
#include "game/camera/shot.hpp"
#include "game/room/room_ground.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// Where a point is in the picture, from -1 to 1 each way.
Vec2 place_in_picture(const World& world, Vec3 point) {
    const Vec4 clip = world.projection * Vec4{world.eye.now.to_local(point), 1};
    return clip.w > 0 ? Vec2{clip} / clip.w : Vec2{infinity};
}

class MovingCameras : public RoomGround {
protected:
    [[nodiscard]] Vec2 player_in_picture() { return place_in_picture(world(), feet() + up * 0.9f); }
    [[nodiscard]] Placement eye() { return world().eye.now; }

    void cover_floor(const std::string& name) { add_zone(name, {-30, -30}, {30, 30}); }
};

TEST_F(MovingCameras, APanTurnsAboutItsEyeAndKeepsTheMakersRollAndLens) {
    const Quat roll = portable::angle_axis(0.2f, {0, 0, 1});
    level.object("Pan").at({3, 4, 2}).rotated(look_rotation(150, -5) * roll).camera(12);
    level.object("Pan").property("pan", true);
    cover_floor("Pan");
    begin();
    EXPECT_LT(glm::length(player_in_picture()), 1e-3f) << "it begins on the player";
    Quat last = eye().rotation;
    play("100 forward run\n40 left\n150 forward run", [&] {
        ASSERT_EQ(eye().position, Vec3(3, 4, 2));
        ASSERT_EQ(world().projection, world().level->cameras[0].projection);
        ASSERT_LT(glm::length(player_in_picture()), 0.35f);
        ASSERT_NEAR((eye().rotation * glm::conjugate(roll) * Vec3{1, 0, 0}).y, 0, 1e-5f);
        ASSERT_GT(std::abs(glm::dot(std::exchange(last, eye().rotation), eye().rotation)), 0.9999f);
    });
    EXPECT_GT(glm::length(player_in_picture()), 0.01f) << "it trails a player who runs";
    play("120");
    EXPECT_LT(glm::length(player_in_picture()), 1e-3f);
}

TEST_F(MovingCameras, APanSnapsOnACutAndDoesNotFlipOverhead) {
    add_camera("Near");
    add_zone("Near", {-9, -2}, {9, 9});
    add_camera("Above", {0, 4, -6}, 90).property("pan", true);
    add_zone("Above", {-9, -30}, {9, -2});
    begin();
    int cuts = 0;
    play("200 forward", [&, live = camera()]() mutable {
        if (std::exchange(live, camera()) != camera()) {
            ++cuts;
            EXPECT_LT(glm::length(player_in_picture()), 1e-3f);
            EXPECT_EQ(world().eye.before, eye());
        }
        if (camera() != "Above") return;
        ASSERT_LT(glm::length(player_in_picture()), 0.9f);
        ASSERT_GT(std::abs(glm::dot(world().eye.before.rotation, eye().rotation)), 0.998f);
    });
    EXPECT_EQ(cuts, 1);
    EXPECT_LT(feet().z, -9);
}

TEST_F(MovingCameras, ATrackCameraRidesBesideThePlayerAndStopsAtTheEnd) {
    level.object("Rail").edge({4, 2, 5}, {4, 2, -10});
    add_camera("Dolly").property("track", "rail");
    give_plate("Dolly", 9);
    cover_floor("Dolly");
    begin();
    EXPECT_LT(glm::distance(eye().position, Vec3{4, 2, 0}), 1e-3f);
    EXPECT_FALSE(picture().plate);
    EXPECT_FALSE(picture().still.empty());
    play("120 forward", [&] {
        ASSERT_NEAR(eye().position.z, feet().z, 0.5f);
        ASSERT_LT(glm::distance(eye().position, world().eye.before.position), 0.06f);
        ASSERT_LT(glm::length(player_in_picture()), 0.3f);
    });
    play("200 forward\n120");
    EXPECT_LT(glm::distance(eye().position, Vec3{4, 2, -10}), 1e-3f);
    EXPECT_LT(glm::length(player_in_picture()), 1e-3f);
}

TEST_F(MovingCameras, ATrackCameraGoesTheShortWayRoundALoop) {
    const std::array<Vec3, 4> corners{{{8, 3, 8}, {8, 3, -8}, {-8, 3, -8}, {-8, 3, 8}}};
    for (int i = 0; i < 4; ++i) level.object("Ring").edge(corners[i], corners[(i + 1) % 4]);
    add_camera("Dolly").property("track", "Ring");
    cover_floor("Dolly");
    begin({.position = Vec3{7, 0, 0}});
    for (int step = 0; step < 700; ++step) {
        const float angle = static_cast<float>(step) / 100;
        nudge(world(), world().player, Vec3{std::cos(angle), 0, std::sin(angle)} * 7.0f);
        play("1");
        ASSERT_LT(glm::distance(eye().position, feet()), 7) << step;
    }
}

TEST_F(MovingCameras, AMissingTrackIsNamedWithItsFix) {
    level.object("Rail").edge({4, 2, 5}, {4, 2, -10});
    add_camera("Dolly").property("track", "Rial");
    cover_floor("Dolly");
    EXPECT_THAT(bake_error(), AllOf(HasSubstr("'Dolly'"), HasSubstr("did you mean 'Rail'")));
}

class PlayedCameras : public Theatre {};

TEST_F(PlayedCameras, ASaveCarriesOnFromTheMiddleOfARide) {
    game_toml = "player.controls = 'camera'\n";
    level.object("Rail").edge({4, 2, 5}, {9, 2, -10});
    level.object("Dolly").camera(50).property("track", "Rail");
    level.object("Zone").box({-20, 0, -20}, {20, 3, 20}).property("zone", "Dolly");
    begin();
    play("40 right run");
    const Datum saved = through_a_file(session->snapshot());
    play("30 right");
    const auto expected = std::pair{session->game().state_hash(), world().eye.now};
    session->restore(saved);
    play("30 right");
    EXPECT_EQ(std::pair(session->game().state_hash(), world().eye.now), expected);
}

TEST_F(PlayedCameras, ATimelineWithNoMarkersIsRefusedWithItsFix) {
    begin_with("murk.camera { timeline = true }");
    play("2");
    EXPECT_THAT(log(), HasSubstr("Bind Camera to Markers"));
}

/// The plate of a camera at the origin whose left half is a red wall 4 m off, and whose right half
/// is a blue one 8 m off.
Plate plate_of_two_walls() {
    Plate plate{320, 240};
    for (int i = 0; i < 320 * 240; ++i) {
        const bool is_left = i % 320 < 160;
        plate.pixels.push_back(is_left ? Rgba8{248, 0, 0, 0} : Rgba8{0, 0, 248, 0});
        plate.depth.push_back(is_left ? 4 : 8);
    }
    return plate;
}

TEST_F(MovingCameras, AScriptsViewOfAPlatedRoomShowsThePlatesWhereTheirDepthPutsThem) {
    level.object("Only").camera(60);
    cover_floor("Only");
    begin();
    const_cast<Camera&>(world().level->cameras[0]).plate = share(plate_of_two_walls());
    EXPECT_TRUE(picture().still.empty());
    cut_to_shot(world(), {{1, 0, -1}, 20});
    const Frame& frame = picture();
    ASSERT_EQ(frame.still.size(), 1);
    EXPECT_FALSE(frame.plate);
    const Mesh& mesh = *frame.still[0].mesh;
    const Texture& texture = *frame.still[0].materials[0].frames.at(0);
    std::array<float, 2> areas{};
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](int n) { return mesh.vertices[mesh.indices[i + n]]; };
        const Triangle triangle{corner(0).position, corner(1).position, corner(2).position};
        const IVec2 at{(corner(0).uv + corner(1).uv + corner(2).uv) / 3.0f * Vec2{320, 240}};
        const bool is_red = (texture.texels[at.y * 320 + at.x] & 31) != 0;
        const bool is_near = triangle.centre().z > -6;
        for (int n = 0; n < 3; ++n)
            ASSERT_NEAR(corner(n).position.z, is_near ? -4 : -8, 1e-3f) << "a skin spans the gap";
        // The cells that the edge runs through hold both colours.
        ASSERT_TRUE(is_red == is_near || std::abs(at.x - 160) <= 4);
        areas[is_near ? 0 : 1] += triangle.cross().z / 2;
    }
    // At a depth d, half of the picture is 2 d tan(30°) high and two thirds as wide.
    EXPECT_NEAR(areas[0], 4 * 16 / 3.0 * 2 / 3, 0.5);
    EXPECT_NEAR(areas[1], 4 * 64 / 3.0 * 2 / 3, 2);
}

}  // namespace
}  // namespace murk::test
