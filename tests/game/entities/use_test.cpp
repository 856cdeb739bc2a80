#include "game/world/use.hpp"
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

}  // namespace
}  // namespace murk::test
