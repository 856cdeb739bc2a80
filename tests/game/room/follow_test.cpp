// The third-person camera of `player.view = "follow"`.
#include "game/camera/camera.hpp"
#include "game/combat/arena.hpp"
#include "referee/reference.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Following : public Arena {
protected:
    Following() { game_toml = "[player]\nview = 'follow'\ncrouch_height = 1\n"; }

    void look(Vec2 degrees) { game->tick({{.look = degrees}}); }

    std::string clip_after(std::string_view lines) {
        play(lines);
        const Figure& figure = world().registry.get<Figure>(world().player);
        return playing_clip(figure.animator, *figure.model)->name;
    }
};

bool crosses_any(Vec3 from, Vec3 to, const std::vector<Triangle>& triangles) {
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
        const auto crossing = plane_crossing(from, to, triangle);
        return crossing && crossing->margin >= 0 && crossing->fraction >= 0 &&
               crossing->fraction <= 1;
    });
}

/// Tests for a clear line to some point between the body's middle and its neck, which itself has a
/// clear line to the middle.
bool sees_body(Vec3 eye, Vec3 middle, Vec3 neck, const std::vector<Triangle>& triangles) {
    for (int step = 10; step >= 0; --step) {
        const Vec3 point = glm::mix(middle, neck, static_cast<float>(step) / 10);
        if (!crosses_any(middle, point, triangles) && !crosses_any(point, eye, triangles))
            return true;
    }
    return false;
}

/// Tests the lines from the eye to the near plane's corners, and the plane's own edges.
bool near_plane_is_cut(const View& view, const std::vector<Triangle>& triangles) {
    const Mat4 from_clip = glm::inverse(view.projection);
    std::array<Vec3, 4> corners;
    for (int i = 0; i < 4; ++i) {
        const Vec4 point = from_clip * Vec4{i < 2 ? -1 : 1, i % 3 == 0 ? -1 : 1, -1, 1};
        corners[i] = view.eye.to_world(Vec3{point} / point.w);
    }
    for (int i = 0; i < 4; ++i) {
        if (crosses_any(view.eye.position, corners[i], triangles) ||
            crosses_any(corners[i], corners[(i + 1) % 4], triangles))
            return true;
    }
    return false;
}

TEST_F(Following, NeverEntersOrLooksThroughAWall) {
    arm("damage = 1\nammo = 'shells'\n");
    int pulled_in = 0, at_full_length = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Random random{seed};
        std::vector<Triangle> walls;
        level = {};
        level.object("Start").property("entity", "spawn");
        const auto add_quad = [&](Vec3 corner, Vec3 u, Vec3 v) {
            level.object("Walls").quad(corner, corner + u, corner + u + v, corner + v);
            walls.push_back({corner, corner + u, corner + u + v});
            walls.push_back({corner, corner + u + v, corner + v});
        };
        const float roof = random.between(2, 4);
        add_quad({-5, 0, -5}, {0, 0, 10}, {10, 0, 0});
        add_quad({-5, roof, -5}, {10, 0, 0}, {0, 0, 10});
        for (int side = 0; side < 4; ++side) {
            const Quat turn = look_rotation(90.0f * static_cast<float>(side));
            add_quad(turn * Vec3{-5.1f, 0, -5}, turn * Vec3{10.2f, 0, 0}, up * roof);
        }
        // Posts, partitions and slanted sheets, none of which has any thickness.
        while (walls.size() < 44) {
            const Vec3 corner = horizontal(random_point(random, 5));
            const Vec3 u = horizontal(random_direction(random)) * random.between(0.05f, 2);
            const Vec3 v = up * random.between(0.3f, 3) + random_point(random, 0.7f);
            if (glm::length(corner) > 2.8f) add_quad(corner, u, v);
        }
        begin({.overrides = {{"player.fov", std::to_string(30 + 15 * seed)},
                             {"look.aspect", seed % 2 == 0 ? "16:9" : "4:3"}}});
        Input input;
        for (int tick = 0; tick < 400; ++tick) {
            input.before = input.now;
            if (tick % 20 == 0) {
                input.now = {.move = Vec2{random_point(random, 1)}};
                for (const Action action : {Action::Run, Action::Jump, Action::Crouch, Action::Aim})
                    if (random.below(3) == 0) input.now.hold(action);
            }
            input.now.look = Vec2{random_point(random, random.below(10) == 0 ? 150 : 4)};
            game->tick(input);
            SCOPED_TRACE(testing::Message{} << "seed " << seed << ", tick " << tick);
            const Vec3 middle = feet() + up * world().player_walker().settings.radii.y;
            const Vec3 neck = horizontal(middle) + up * world().follow.height;
            const Transform& eye = world().eye;
            ASSERT_TRUE(sees_body(eye.now.position, middle, neck, walls));
            ASSERT_FALSE(crosses_any(eye.before.position, eye.now.position, walls));
            ASSERT_TRUE((Aabb{{-5, 0, -5}, {5, roof, 5}}.contains(eye.now.position)));
            for (const float fraction : {0.5f, 1.0f})
                ASSERT_FALSE(near_plane_is_cut(picture(fraction).view, walls));
            const float distance = glm::distance(neck, eye.now.position);
            pulled_in += distance < 1 ? 1 : 0;
            at_full_length += distance > 2.5f ? 1 : 0;
        }
    }
    EXPECT_GT(pulled_in, 100);
    EXPECT_GT(at_full_length, 50);
}

TEST_F(Following, LookTurnsTheCameraAndTheBodyGoesWhereItIsSent) {
    begin();
    EXPECT_NEAR(world().eye.now.position.z, 3, 0.15f);
    EXPECT_FALSE(picture().moving.mesh.indices.empty()) << "the figure is drawn";
    look({90, 0});
    EXPECT_NEAR(world().eye.now.position.x, 3, 0.15f);
    EXPECT_EQ(game->status().yaw, 0);
    play("60 back");
    EXPECT_NEAR(feet().x, 3, 0.2f);
    EXPECT_NEAR(feet().z, 0, 1e-3f);
    EXPECT_NEAR(game->status().yaw, -90, 0.01f);
}

TEST_F(Following, AWallBehindHidesTheFigureAndTheCameraDriftsBackOut) {
    level.object("Wall").box({-5, 0, 0.36f}, {5, 5, 1});
    begin();
    EXPECT_TRUE(picture().moving.mesh.indices.empty());
    look({180, 0});
    EXPECT_GT(world().eye.now.position.z, -3.1f);
    look({180, 0});
    look({180, 0});
    EXPECT_GT(world().eye.now.position.z, -0.6f);
    play("120");
    EXPECT_NEAR(world().eye.now.position.z, -3, 0.15f);
}

TEST_F(Following, AShotGoesToTheMiddleOfThePicture) {
    arm("damage = 10\nammo = 'shells'\nreach = 40\n", "items.shells = 9\n");
    level.object("Ledge").box({-14, 0, -2}, {-11, 3, 2});
    dummy("High", {-11.5f, 3, 0});
    dummy("Ahead", {0, 0, -4});
    fight();
    play("40 aim");
    // The camera moves as it turns, so this closes in on the target.
    for (int i = 0; i < 12; ++i) {
        const Vec3 way = position_of("High") + up - world().eye.now.position;
        TickInput input{.look = {wrap_degrees(yaw_of(way) - world().follow.yaw),
                                 pitch_of(way) - world().follow.pitch}};
        input.hold(Action::Aim);
        game->tick({input, input});
    }
    play("1 aim attack\n60 aim");
    EXPECT_EQ(wounds("High"), 10);
    TickInput over{.look = {0, 8}};
    over.hold(Action::Aim);
    game->tick({over, over});
    play("1 aim attack\n60 aim");
    EXPECT_EQ(wounds("High"), 10) << "nothing helps a shot that is aimed over it";
    EXPECT_EQ(wounds("Ahead"), 0);
}

TEST_F(Following, TheBuiltInFigureHasAClipForEveryMove) {
    level.object("Crate").at({0, 0, -1}).box({-0.1f, 0, -0.1f}, {0.1f, 0.2f, 0.1f});
    level.object("Crate").property("entity", "prop").property("carry", true);
    level.object("Tower").box({9, 0, -4}, {11, 6, -2});
    level.object("Ladder").box({9.7f, 0, -2}, {10.3f, 6, -1.9f}).property("entity", "ladder");
    level.object("Pool").box({-20, 0, -5}, {-10, 4, 5}).property("entity", "water");
    arm("damage = 1\nammo = 'shells'\n");
    begin();
    EXPECT_EQ(clip_after("10"), "idle");
    EXPECT_EQ(clip_after("1 use\n10"), "carry");
    EXPECT_EQ(clip_after("20 forward"), "carry_walk");
    EXPECT_EQ(clip_after("1 use\n20 back"), "walk");
    EXPECT_EQ(clip_after("20 back run"), "run");
    EXPECT_EQ(clip_after("20 aim"), "aim");
    EXPECT_EQ(clip_after("20 aim forward"), "aim_walk");
    EXPECT_EQ(clip_after("20 aim back"), "aim_back");
    EXPECT_EQ(clip_after("20 aim left"), "aim_left");
    EXPECT_EQ(clip_after("20\n5 jump"), "jump");
    EXPECT_EQ(clip_after("22"), "fall");
    EXPECT_EQ(clip_after("15"), "land");
    EXPECT_EQ(clip_after("30"), "idle");
    EXPECT_EQ(clip_after("10 crouch"), "crouch");
    EXPECT_EQ(clip_after("20 crouch right"), "sneak");
    game->progress().inventory = {};
    EXPECT_EQ(clip_after("20 aim back"), "back");
    EXPECT_EQ(clip_after("20 aim right"), "strafe_right");
    teleport(world(), world().player, {10, 0, 0}, 0);
    EXPECT_EQ(clip_after("90 forward"), "climb");
    EXPECT_GT(feet().y, 1);
    teleport(world(), world().player, {-15, 2, 0}, 0);
    EXPECT_EQ(clip_after("30 forward"), "swim");
}

TEST_F(Following, AModelWithFewClipsMakesDoWithThem) {
    GltfBuilder model;
    model.object("body").box({-0.2f, 0, -0.2f}, {0.2f, 1.7f, 0.2f});
    for (const char* clip : {"idle", "walk", "run"})
        model.clip(clip, {{"body", "scale", {0, 1}, {1, 1, 1, 1.1f, 1, 1}}});
    model.write(folder / "models/plain.glb");
    game_toml += "model = 'plain'\n";
    level.object("Pool").box({-20, 0, -5}, {-10, 4, 5}).property("entity", "water");
    begin();
    const auto rate = [&] {
        return world().registry.get<Figure>(world().player).animator.layers.back().speed;
    };
    EXPECT_EQ(clip_after("20 aim back"), "walk");
    EXPECT_LT(rate(), 0);
    EXPECT_EQ(clip_after("20\n25 jump"), "run");
    EXPECT_EQ(rate(), 0);
    EXPECT_EQ(clip_after("30"), "idle");
    teleport(world(), world().player, {-15, 2, 0}, 0);
    EXPECT_EQ(clip_after("30"), "walk");
}

class FollowingInPlay : public Theatre {};

TEST_F(FollowingInPlay, BelongsToItsLevelAndIsSavedExactly) {
    game_toml = "[levels.main.player]\nview = 'follow'\nmodel = 'puppet'\n";
    add_cellar();
    level.object("Wall").box({1, 0, -5}, {2, 3, 5});
    begin_with("");
    session->tick({.look = {70, -20}});
    play("10 jump\n10 back");
    const Datum saved = through_a_file(session->snapshot());
    const Placement eye = world().eye.now;
    play("30 back");
    const auto expected = std::pair{session->game().state_hash(), world().eye.now};
    session->restore(saved);
    EXPECT_EQ(world().eye.now, eye);
    play("30 back");
    EXPECT_EQ(std::pair(session->game().state_hash(), world().eye.now), expected);

    session->game().travel("cellar", "");
    play("120");
    EXPECT_TRUE(is_first_person_view(world()));
}

TEST_F(FollowingInPlay, ComesBackBehindThePlayerAfterACutscene) {
    game_toml = "player.view = 'follow'\n";
    begin_with(R"(murk.cutscene(function()
        murk.camera { eye = murk.vec(9, 2, 9), target = murk.player() }
        murk.player().yaw = 90
        murk.wait(0.5)
    end))");
    play("10");
    EXPECT_EQ(world().eye.now.position, Vec3(9, 2, 9));
    play("30");
    EXPECT_NEAR(world().eye.now.position.x, 3, 0.15f);
    EXPECT_NEAR(world().eye.now.position.z, 0, 1e-3f);
}

}  // namespace
}  // namespace murk::test
