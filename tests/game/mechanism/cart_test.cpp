#include "game/mechanism/cart.hpp"

#include "game/mechanism/door.hpp"
#include "game/mechanism/works.hpp"

namespace murk::test {
namespace {

class Carts : public Works {
protected:
    void lay_track(const std::vector<Vec3>& points) {
        for (std::size_t i = 1; i < points.size(); ++i)
            level.object("Track").edge(points[i - 1], points[i]);
    }
    /// 1.2 m wide and 1.8 m long.
    GltfObject& add_cart(Vec3 place, const std::string& name = "Cart") {
        return level.object(name)
            .at(place)
            .box({-0.6f, 0.1f, -0.9f}, {0.6f, 1, 0.9f})
            .property("entity", "cart")
            .property("track", "Track");
    }
    void lay_floor() { level.object("Floor").floor(Vec2{-40}, Vec2{40}); }
    /// From z = 30 to -30, with the cart at z = -2.
    void lay_straight() {
        lay_track({{0, 0, 30}, {0, 0, -30}});
        add_cart({0, 0, -2});
    }
    Cart& cart() { return the<Cart>("Cart"); }
    Vec3 front() { return the<Transform>("Cart").now.rotation * Vec3{0, 0, -1}; }
    bool riding() { return game->status().riding; }
    SoundCue rumble() { return the<SoundSource>("Cart").cue; }

    const Aabb anywhere{Vec3{-100}, Vec3{100}};
};

TEST_F(Carts, StartAtTheNearestPointTurnedTheWayTheyWerePlaced) {
    lay_floor();
    lay_track({{5, 0, 10}, {5, 0, -10}});
    add_cart({5.4f, 0.3f, 3});
    for (const float yaw : {20.0f, 200.0f}) {
        level.object("Cart").rotated(look_rotation(yaw));
        begin();
        play("60");
        EXPECT_LT(glm::distance(position_of("Cart"), {5, 0, 3}), 1e-4);
        EXPECT_NEAR(front().z, yaw < 90 ? -1 : 1, 1e-4);
    }
}

TEST_F(Carts, ArePushedSteadilyFromEitherEndButNotFromTheSide) {
    lay_floor();
    lay_straight();
    for (const float way : {-1.0f, 1.0f}) {
        begin({.position = Vec3{0, 0, -2 - 2 * way}, .yaw = way > 0 ? 180 : 0});
        play_within(anywhere, "90 forward");
        float last = feet().z;
        play_within(anywhere, "60 forward", [&] {
            EXPECT_NEAR((feet().z - std::exchange(last, feet().z)) * 60, 2.4 * way, 0.02);
        });
        const float speed = cart().speed, from = position_of("Cart").z;
        play("600");
        EXPECT_EQ(cart().speed, 0);
        EXPECT_NEAR(position_of("Cart").z - from, way * speed * speed / (2 * cart_friction), 0.05);
    }
    begin({.position = Vec3{2, 0, -2}, .yaw = 90});
    play_within(anywhere, "90 forward");
    EXPECT_NEAR(position_of("Cart").z, -2, 1e-4);
}

TEST_F(Carts, AreBoardedWithinThreeMetresFacingAnyWay) {
    lay_floor();
    lay_straight();
    begin({.position = Vec3{3.1f, 0, -2}, .yaw = 90});
    play("1 use");
    EXPECT_FALSE(riding());
    begin({.position = Vec3{2.9f, 0, -2}, .yaw = -90});
    EXPECT_EQ(the<Usable>("Cart").prompt, "Ride");
    play("1 use\n5");
    EXPECT_TRUE(riding());
    EXPECT_EQ(the<Usable>("Cart").prompt, "Get out");
    EXPECT_LT(glm::distance(feet(), {0, 0.3f, -2}), 1e-4);
    play_within(anywhere, "1 use\n5");
    EXPECT_FALSE(riding());
    EXPECT_EQ(the<Usable>("Cart").prompt, "Ride");
    EXPECT_LT(glm::distance(feet(), {1.05f, 0, -2}), 0.01);
}

TEST_F(Carts, GlideTheEyeInAndOut) {
    lay_floor();
    lay_straight();
    begin({.position = Vec3{2, 0, -2}});
    Vec3 eye = world().eye.now.position;
    play("1 use\n40\n1 use\n40", [&] {
        EXPECT_EQ(world().eye.before.position, eye);
        EXPECT_LT(glm::distance(world().eye.now.position, eye), 0.35);
        eye = world().eye.now.position;
    });
    EXPECT_NEAR(eye.x, 1.05, 0.01);
}

TEST_F(Carts, SeatTheRiderLowEnoughToSeeTheRimAndPassUnderABeam) {
    lay_floor();
    lay_straight();
    level.object("Beam").box({-2, 1.6f, -9}, {2, 2, -8});
    begin();
    play("1 use\n200 forward");
    EXPECT_NEAR(world().eye.now.position.y, 1.4, 0.02);
    EXPECT_LT(feet().z, -10);
}

TEST_F(Carts, LetACrouchingRiderSeeOverTheRim) {
    game_toml = "[player]\ncrouch_height = 0.9\n";
    lay_floor();
    lay_straight();
    begin();
    play("10 crouch\n1 crouch use\n60 crouch");
    ASSERT_TRUE(riding());
    // The seat is at 0.3 m and the rim at 1 m, and a crouch halves the eye's 1.65 m.
    EXPECT_NEAR(world().eye.now.position.y, 0.3 + 1.65 / 2, 0.02);
}

TEST_F(Carts, ArePumpedTheWayTheRiderFacesAndStopAtTheEnds) {
    lay_floor();
    lay_straight();
    add_sound("cart");
    add_sound("cart_bump");
    begin();
    play("1 use\n20 forward");
    const SoundCue slow = rumble();
    play("100 forward");
    EXPECT_FLOAT_EQ(cart().speed, cart_pumping_speed);
    EXPECT_GT(rumble().volume, slow.volume);
    EXPECT_GT(rumble().pitch, slow.pitch);
    play("30 look=5,0\n90 forward");
    EXPECT_LT(cart().speed, -1);
    play("600 back");
    EXPECT_EQ(position_of("Cart").z, -30);
    EXPECT_EQ(cart().speed, 0);
    EXPECT_EQ(times_heard("cart_bump"), 1);
    EXPECT_FALSE(world().registry.all_of<SoundSource>(world().find("Cart")));
    play("900 forward");
    EXPECT_NEAR(feet().z, 30, 1e-4);
}

TEST_F(Carts, TradeHeightForSpeedAndPitchWithTheRails) {
    lay_floor();
    lay_track({{5, 3, 20}, {5, 0, 0}, {5, 0, -5}, {5, 6, -25}});
    add_cart({5, 3, 20});
    begin();
    EXPECT_NEAR(pitch_of(front()), -glm::degrees(std::atan(0.15)), 0.01);
    Vec3 last = position_of("Cart");
    float rolled = 0, fastest = 0;
    play("900", [&] {
        const Vec3 now = position_of("Cart");
        rolled += glm::distance(std::exchange(last, now), now);
        fastest = std::max(fastest, cart().speed);
        EXPECT_NEAR(cart().speed * cart().speed / 2, 9.81 * (3 - now.y) - 0.3 * rolled, 0.25);
    });
    EXPECT_GT(fastest, 6.5);
    EXPECT_LT(cart().speed, 0);
}

TEST_F(Carts, HoldOnASlightGradeAndHaveATopSpeedOnASteepOne) {
    lay_floor();
    lay_track({{5, 60.4f, 20}, {5, 60, 0}, {5, 0, -100}});
    add_cart({5, 60.04f, 2});
    begin();
    const Vec3 start = position_of("Cart");
    play("300");
    EXPECT_EQ(position_of("Cart"), start);
    cart().speed = 2;
    play("400");
    EXPECT_EQ(cart().speed, cart_top_speed);
}

TEST_F(Carts, TakeTheViewSmoothlyRoundALoopWithSharpCorners) {
    lay_floor();
    lay_track({{0, 0, 6}, {0, 0, -6}, {-12, 1, -6}, {-12, 1, 6}, {0, 0, 6}});
    add_cart({0, 0, -2});
    begin({.yaw = 30});
    play("1 use\n100 forward");
    float turned = 0, yaw = game->status().yaw;
    Transform eye = world().eye;
    play("1200 forward", [&] {
        const Transform& now = world().eye;
        EXPECT_EQ(now.before.position, eye.now.position);
        const Vec3 stride = now.now.position - now.before.position;
        EXPECT_NEAR(glm::length(stride) * 60, cart().speed, 0.2);
        EXPECT_LT(glm::distance(stride, eye.now.position - eye.before.position), 0.02);
        EXPECT_NEAR(wrap_degrees(game->status().yaw - yaw_of(front())), 30, 0.05);
        const float turn = wrap_degrees(game->status().yaw - yaw);
        EXPECT_LT(std::abs(turn), 7);
        turned += turn;
        yaw = game->status().yaw;
        eye = now;
    });
    EXPECT_GT(turned, 700);
}

TEST_F(Carts, LetTheRiderOutAwayFromAWallOrADrop) {
    lay_straight();
    level.object("Floor").floor({-5, -10}, {5, 10});
    level.object("Floor").floor({-5, -30}, {0.7f, -10});
    level.object("Wall").quad({0.7f, 0, -5}, {0.7f, 0, 5}, {0.7f, 4, 5}, {0.7f, 4, -5});
    level.object("Pit").floor({0, -30}, {5, -10}, -3);
    for (const float z : {-2.0f, -20.0f}) {
        level.object("Cart").at({0, 0, z});
        begin({.position = Vec3{-2, 0, z}, .yaw = -90});
        play_within(anywhere, "1 use\n1\n1 use\n30");
        EXPECT_FALSE(riding());
        EXPECT_LT(glm::distance(feet(), {-1.05f, 0, z}), 0.01);
    }
}

TEST_F(Carts, LetTheRiderOutBehindInASnugTunnel) {
    lay_floor();
    lay_straight();
    level.object("Tunnel").room({-0.7f, -1, -35}, {0.7f, 2.3f, 35});
    begin();
    play_within({{-0.7f, 0, -35}, {0.7f, 1, 35}}, "1 use\n100 forward\n1 use\n10");
    EXPECT_FALSE(riding());
    EXPECT_GT(feet().z, position_of("Cart").z);
    EXPECT_LT(feet().z, -4);
}

TEST_F(Carts, KeepTheRiderAboardOverAChasm) {
    lay_straight();
    level.object("Floor").floor({-5, -3}, {5, 5});
    begin();
    play("1 use\n120 forward\n1 use");
    EXPECT_TRUE(riding());
    EXPECT_EQ(last_caption(), "There is nowhere to get out here.");
}

TEST_F(Carts, NeverTakeARiderThroughAWall) {
    lay_floor();
    lay_straight();
    level.object("Wall").quad({-5, 0, -12}, {5, 0, -12}, {5, 4, -12}, {-5, 4, -12});
    begin();
    play("1 use\n600 forward");
    EXPECT_TRUE(riding());
    EXPECT_NEAR(feet().z, -11.7, 0.1);
    play("60 back");
    EXPECT_GT(feet().z, -11);
}

TEST_F(Carts, StopRatherThanCrushSomeoneAgainstAWall) {
    lay_floor();
    lay_straight();
    level.object("Wall").quad({-5, 0, -8}, {5, 0, -8}, {5, 4, -8}, {-5, 4, -8});
    level.object("Miner").at({0, 0, -7}).property("entity", "npc");
    begin({.position = Vec3{2, 0, -2}});
    cart().speed = cart_top_speed;
    play_within({{-5, 0, -8}, {5, 0.01f, 5}}, "1 use\n300 forward");
    EXPECT_NEAR(position_of("Miner").z, -7.645, 0.1);
    EXPECT_GT(position_of("Cart").z, -8 + 0.7 + 0.9);
}

TEST_F(Carts, StopAtAShutGateAndShareMomentumWithEachOther) {
    lay_floor();
    lay_straight();
    add_cart({0, 0, -4}, "Other").rotated(look_rotation(180));
    level.object("Gate").at({0, 0, -12}).box({-1, 0, -0.1f}, {1, 3, 0});
    level.object("Gate").property("entity", "door").property("rise", 3);
    begin();
    cart().speed = 8;
    play("10");
    EXPECT_NEAR(cart().speed, 3.95, 0.05);
    EXPECT_NEAR(the<Cart>("Other").speed, -3.95, 0.05);
    play("400");
    EXPECT_NEAR(position_of("Other").z, -11.1, 0.08);
    EXPECT_NEAR(position_of("Cart").z, -9.3, 0.2);
}

}  // namespace
}  // namespace murk::test
