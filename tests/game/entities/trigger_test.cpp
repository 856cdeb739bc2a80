#include "game/entities/stage.hpp"

namespace murk::test {
namespace {

using Triggers = Stage;

TEST_F(Triggers, TellOfComingAndGoingOnceEach) {
    place("trigger", "Patch", {0, 0, 0}).floor({-1, -4}, {1, -2});
    begin();
    play("25 forward");
    EXPECT_THAT(take(Event::Kind::Entered), testing::IsEmpty());
    play("35 forward\n60");
    EXPECT_THAT(take(Event::Kind::Entered), testing::ElementsAre("Patch"));
    EXPECT_THAT(take(Event::Kind::Left), testing::IsEmpty());
    play("60 forward");
    EXPECT_THAT(take(Event::Kind::Left), testing::ElementsAre("Patch"));
    EXPECT_THAT(take(Event::Kind::Entered), testing::IsEmpty());
}

TEST_F(Triggers, WithNoThicknessCannotBeRunThrough) {
    place("trigger", "Sheet", {0, 0, -9}).quad({-1, 0, 0}, {1, 0, 0}, {1, 2, 0}, {-1, 2, 0});
    level.object("Floor").floor({-20, -400}, {20, -20});
    for (const float start : {60.0f, 60.4f, 60.8f, 61.2f}) {
        begin({.position = Vec3{0, 0, -9 - start},
               .yaw = 180,
               .overrides = {{"player.run_speed", "100"}}});
        play("90 forward run");
        EXPECT_THAT(take(Event::Kind::Entered), testing::ElementsAre("Sheet"));
        EXPECT_THAT(take(Event::Kind::Left), testing::ElementsAre("Sheet"));
    }
}

TEST_F(Triggers, TurnWithTheirObject) {
    place("trigger", "Bar", {3, 1, -3}).scaled({0.1f, 1, 4}).rotated(look_rotation(90));
    place("trigger", "Aside", {3, 1, -3}).scaled({0.1f, 1, 4});
    begin();
    play("120 forward");
    EXPECT_THAT(take(Event::Kind::Entered), testing::ElementsAre("Bar"));
}

}  // namespace
}  // namespace murk::test
