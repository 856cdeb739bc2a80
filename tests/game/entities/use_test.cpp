#include "game/interaction/use.hpp"
#include "game/entities/stage.hpp"

namespace murk::test {
namespace {

class Using : public Stage {
protected:
    Using() { place("door", "Door", {0, 0, -5}).box({-0.5f, 0, -0.1f}, {0.5f, 2, 0}); }

    std::string target_from(Vec3 position, float yaw) {
        teleport(world(), world().player, position, yaw);
        const Entity target = use_target(world());
        return target == no_entity ? "" : registry().get<Identity>(target).name;
    }
};

TEST_F(Using, ReachesTwoMetresAhead) {
    begin();
    EXPECT_EQ(target_from({0, 0, -3.05f}, 0), "Door");
    EXPECT_EQ(target_from({0, 0, -2.95f}, 0), "");
    EXPECT_EQ(target_from({0, 0, -3.5f}, 35), "Door");
    EXPECT_EQ(target_from({0, 0, -3.5f}, 90), "");
    EXPECT_EQ(target_from({0, 0, -3.5f}, 180), "");
    EXPECT_EQ(target_from({0, 0, -6.5f}, 180), "Door");
}

TEST_F(Using, DoesNotReachThroughAWall) {
    level.object("Wall").quad({-2, 0, -4.5f}, {2, 0, -4.5f}, {2, 3, -4.5f}, {-2, 3, -4.5f});
    begin();
    EXPECT_EQ(target_from({0, 0, -3.5f}, 0), "");
    EXPECT_EQ(target_from({0, 0, -6.5f}, 180), "Door");
}

TEST_F(Using, ReachesATriggerWrappedRoundASolidButNotThroughAWall) {
    level.object("Clock").box({4.5f, 0, -0.5f}, {5.5f, 2, 0.5f});
    place("trigger", "Face", {5, 1, 0}).scaled({0.55f, 1, 0.55f}).property("say", "It has stopped");
    level.object("Wall").box({3, 0, -1.1f}, {7, 3, -1});
    begin();
    EXPECT_EQ(target_from({5, 0, 1.5f}, 0), "Face");
    EXPECT_EQ(target_from({5, 0, -1.6f}, 180), "");
    EXPECT_EQ(registry().get<Usable>(world().find("Face")).prompt, "Look");
}

TEST_F(Using, ChoosesWhatThePlayerFaces) {
    place("npc", "Elf", {1.2f, 0, -4.6f}).property("say", "Hello");
    begin();
    EXPECT_EQ(target_from({0, 0, -3.4f}, 0), "Door");
    EXPECT_EQ(target_from({0, 0, -3.4f}, -45), "Elf");
}

TEST_F(Using, FindsADoorThatIsModelledInItsChildren) {
    place("door", "Hinge", {8, 0, -5}).scaled(Vec3{0.1f});
    level.object("Leaf").parent("Hinge").box({0, 0, -1}, {40, 20, 0});
    begin();
    EXPECT_EQ(target_from({11.5f, 0, -4}, 0), "Hinge");
}

TEST_F(Using, TakesNothingThroughAShutDrawerFromAnySide) {
    level.object("Solid desk").box({4.6f, 0, -0.6f}, {5.4f, 0.9f, 0});
    GltfObject& hollow = level.object("Hollow desk");
    hollow.box({9.6f, 0.88f, -0.6f}, {10.4f, 0.9f, 0}).box({9.6f, 0, -0.6f}, {10.4f, 0.55f, 0});
    hollow.box({9.6f, 0, -0.6f}, {9.62f, 0.9f, 0}).box({10.38f, 0, -0.6f}, {10.4f, 0.9f, 0});
    hollow.box({9.6f, 0, -0.62f}, {10.4f, 0.9f, -0.6f});
    for (const int x : {5, 10}) {
        place("door", "Drawer" + std::to_string(x), {x, 0.55f, 0})
            .box({-0.4f, 0, 0}, {0.4f, 0.35f, 0.02f})
            .property("slide", 1);
        place("pickup", "Key" + std::to_string(x), {x, 0.56f, -0.25f}).property("item", "key");
    }
    folder.write("items.toml", "[key]\n");
    begin();
    for (const int x : {5, 10}) {
        const std::string number = std::to_string(x);
        EXPECT_EQ(target_from({x, 0, 0.8f}, 0), "Drawer" + number);
        for (int yaw = 0; yaw < 360; yaw += 30) {
            const Vec3 place = Vec3{x, 0, -0.3f} - look_direction(float(yaw)) * 0.9f;
            EXPECT_NE(target_from(place, float(yaw)), "Key" + number) << yaw;
        }
        world().registry.get<Door>(world().find("Drawer" + number)).open = true;
        play("70");
        EXPECT_EQ(target_from({x, 0, 0.8f}, 0), "Key" + number);
    }
}

TEST_F(Using, TakesFromUnderATableAndAHighShelfButNotThroughAWall) {
    level.object("Wall").box({3, 0, -0.05f}, {7, 3, 0});
    place("pickup", "Behind", {5, 0, -0.25f}).property("item", "key");
    level.object("Table").box({9, 0.7f, -1}, {11, 0.75f, 0});
    place("pickup", "Under", {10, 0, -0.2f}).property("item", "key");
    level.object("Shelf").box({14, 1.85f, -1}, {16, 1.9f, 0});
    place("pickup", "Above", {15, 1.9f, -0.2f}).property("item", "key").property("flat", true);
    folder.write("items.toml", "[key]\n");
    begin();
    EXPECT_EQ(target_from({5, 0, 0.8f}, 0), "");
    EXPECT_EQ(target_from({10, 0, 1.3f}, 0), "Under");
    EXPECT_EQ(target_from({15, 0, 0.8f}, 0), "Above");
}

}  // namespace
}  // namespace murk::test
