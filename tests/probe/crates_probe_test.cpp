// Routes that need a climb, a push or something broken, each beside the same level without it.
#include "playground/playground.hpp"
#include "probe/probe.hpp"

namespace murk::test {
namespace {

class ProbingCrates : public testing::Test, protected GameFolder {
protected:
    ProbingCrates() {
        game_toml = "[player]\njump_height = 0\n";
        folder.write("items.toml", "[herb]\n[key]\n");
        level.object("start").property("entity", "spawn");
        level.object("Yard").room({-2.5f, 0, -6}, {2.5f, 6, 2});
    }

    GltfObject& crate(Vec3 at) {
        return level.object("Crate")
            .at(at)
            .box({-0.5f, 0, -0.5f}, {0.5f, 1.2f, 0.5f})
            .property("entity", "prop");
    }
    void herb(Vec3 at) {
        level.object("Herb").at(at).property("entity", "pickup").property("item", "herb");
    }
    void divide() {
        level.object("Wall")
            .box({-2.5f, 0, -2.1f}, {-0.6f, 6, -2})
            .box({0.6f, 0, -2.1f}, {2.5f, 6, -2});
    }

    std::string findings() const {
        std::string all;
        for (const probing::Finding& finding : probing::probe_game(bake(), {}).findings)
            all += finding.message + "\n";
        return all;
    }
};

TEST_F(ProbingCrates, ALedgeIsReachedOnlyIfTheCrateCanBeBothPushedAndClimbed) {
    level.object("Ledge").box({-2.5f, 0, -6}, {2.5f, 1.5f, -3});
    herb({0, 1.6f, -5.7f});
    crate({1, 0, 0}).property("climb", true);
    EXPECT_THAT(findings(), testing::HasSubstr("'Herb'"));
    level.object("Crate").property("push", true);
    EXPECT_EQ(findings(), "");
    level.object("Crate").property("climb", false);
    EXPECT_THAT(findings(), testing::HasSubstr("'Herb'"));
}

TEST_F(ProbingCrates, ADoorwayIsPassedByClimbingPushingOrBreaking) {
    divide();
    herb({0, 0.1f, -5.7f});
    crate({0, 0, -2}).property("health", 1);
    EXPECT_EQ(findings(), "");
    level.object("Crate").property("health", 0).property("push", true);
    EXPECT_EQ(findings(), "");
    level.object("Crate").property("push", false).property("climb", true);
    EXPECT_EQ(findings(), "");
    level.object("Lintel").box({-1, 2.2f, -2.1f}, {1, 6, -2});
    EXPECT_THAT(findings(), testing::HasSubstr("'Herb'"));
}

TEST_F(ProbingCrates, AKeyMayComeFromSomethingBroken) {
    divide();
    level.object("Door")
        .at({-0.6f, 0, -2})
        .box({0, 0, -0.1f}, {1.2f, 2.2f, 0})
        .property("entity", "door")
        .property("key", "key");
    crate({1.5f, 0, 1}).property("health", 5);
    EXPECT_THAT(findings(), testing::HasSubstr("can never get"));
    level.object("Crate").property("drop", "key");
    EXPECT_EQ(findings(), "");
}

}  // namespace
}  // namespace murk::test
