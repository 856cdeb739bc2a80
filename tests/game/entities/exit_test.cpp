#include "game/entities/stage.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"

namespace murk::test {
namespace {

/// Each level's exit holds the spawn that the other's leads to.
class Exits : public Stage {
protected:
    Exits() {
        place("exit", "Down", {0, 1, -3}).property("level", "cellar").property("spawn", "Foot");
        place("spawn", "Head", {0, 0, -3}).rotated(look_rotation(180));
        GltfBuilder cellar;
        cellar.object("Floor").floor(Vec2{-20}, Vec2{20}, -5);
        cellar.object("Start").at({0, -5, 0}).property("entity", "spawn");
        cellar.object("Foot").at({8, -5, 2}).rotated(look_rotation(90)).property("entity", "spawn");
        cellar.object("Up").at({8, -4, 2}).property("entity", "exit");
        cellar.object("Up").property("level", "main").property("spawn", "Head");
        cellar.write(folder / "levels/cellar.glb");
    }
    std::string_view where() { return game->status().level; }
};

TEST_F(Exits, LeadToTheNamedSpawnBehindAFadeAndDoNotBounceBack) {
    begin();
    float darkness = 0;
    bool arrived = false;
    play("40 forward\n200", [&] {
        EXPECT_LT(std::abs(game->fade.darkness - darkness), 0.1);
        darkness = game->fade.darkness;
        if (std::exchange(arrived, where() == "cellar") != (where() == "cellar")) {
            EXPECT_EQ(darkness, 1);
        }
    });
    EXPECT_EQ(where(), "cellar");
    EXPECT_EQ(darkness, 0);
    EXPECT_LT(glm::distance(feet(), {8, -5, 2}), 0.01);
    EXPECT_NEAR(game->status().yaw, 90, 0.01);
    play("40 forward\n60");
    EXPECT_EQ(where(), "cellar");
    play("25 back\n60");
    EXPECT_EQ(where(), "main");
}

TEST_F(Exits, MarkedUseWaitForTheKeyAndHoldingItDoesNotRepeat) {
    level.object("Down").property("use", true);
    begin();
    play("50 forward\n60");
    EXPECT_EQ(where(), "main");
    play("200 use");
    EXPECT_EQ(where(), "cellar");
}

TEST_F(Exits, LeaveALevelAsItWasUntilThePlayerReturns) {
    place("door", "Door", {5, 0, 0}).box({0, 0, 0}, {1, 2, 0.1f}).property("seconds", 4);
    level.object("Track").edge({-5, 0, 15}, {-5, 0, -15});
    place("cart", "Cart", {-5, 0, 5}).box({-0.5f, 0, -1}, {0.5f, 1, 1}).property("track", "Track");
    begin();
    the<Door>("Door").open = true;
    the<Cart>("Cart").speed = 2;
    float progress = 0;
    Vec3 cart;
    play("40 forward\n600\n40 forward", [&] {
        if (where() != "main") return;
        progress = the<Door>("Door").progress;
        cart = position_of("Cart");
    });
    ASSERT_EQ(where(), "cellar");
    for (int tick = 0; tick < 100 && where() != "main"; ++tick) play("1 back");
    EXPECT_GT(progress, 0.1);
    EXPECT_NEAR(the<Door>("Door").progress, progress, 0.005);
    EXPECT_LT(cart.z, 4);
    EXPECT_NEAR(position_of("Cart").z, cart.z, 0.04);
    play("240");
    EXPECT_EQ(the<Door>("Door").progress, 1);
    EXPECT_LT(position_of("Cart").z, cart.z - 2);
}

TEST_F(Exits, TakeARiderOutOfTheCart) {
    level.object("Track").edge({0, 0, 5}, {0, 0, -15});
    place("cart", "Cart", {0, 0, 2}).box({-0.5f, 0, -1}, {0.5f, 1, 1}).property("track", "Track");
    begin();
    play("1 use");
    ASSERT_TRUE(game->status().riding);
    play("100 forward\n60");
    EXPECT_EQ(where(), "cellar");
    game->travel("main", "Start");
    play("60");
    EXPECT_FALSE(game->status().riding);
    EXPECT_LT(glm::length(feet()), 0.01);
    EXPECT_EQ(the<Usable>("Cart").prompt, "Ride");
}

TEST_F(Exits, WithNeitherLevelNorSpawnDoNothing) {
    // The script only keeps the baker from warning.
    folder.write("scripts/idle.lua", "return {}");
    place("exit", "Nowhere", {0, 1, 3}).property("script", "idle");
    begin();
    play("200 back");
    EXPECT_GT(feet().z, 9);
}

}  // namespace
}  // namespace murk::test
