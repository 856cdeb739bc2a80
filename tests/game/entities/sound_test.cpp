#include "game/entities/stage.hpp"
#include "game/sound_builder.hpp"

namespace murk::test {
namespace {

using SoundEntities = Stage;

TEST_F(SoundEntities, LoopWhereTheyStand) {
    add_sound("hum");
    place("sound", "Hum", {4, 1, 2})
        .property("sound", "hum")
        .property("range", 7)
        .property("volume", 0.5);
    begin();
    SoundFrame frame;
    describe_sound(*game, frame);
    ASSERT_EQ(frame.loops.size(), 1);
    EXPECT_EQ(frame.loops[0].cue.position, Vec3(4, 1, 2));
    EXPECT_EQ(frame.loops[0].cue.range, 7);
    EXPECT_EQ(frame.loops[0].cue.volume, 0.5);
}

using Footsteps = Stage;

TEST_F(Footsteps, FollowTheSurfaceAndFallBackOnThePlainStep) {
    for (const std::string name : {"step", "step_wood_1", "step_wood_2", "step_wooden"})
        add_sound(name);
    level.material("Boards").property("surface", "wood");
    level.object("Deck").material("Boards").floor({-20, -20}, {20, 0}, 0.02f);
    begin({.position = Vec3{0, 0, 18}});
    play("60");
    EXPECT_THAT(world().sounds, testing::IsEmpty());
    play("330 forward");
    EXPECT_NEAR(times_heard("step"), 16.5 / 1.5, 1);
    EXPECT_EQ(std::ssize(world().sounds), times_heard("step"));
    play("60 forward");
    world().sounds.clear();
    play("330 forward");
    EXPECT_GT(times_heard("step_wood_1"), 0);
    EXPECT_GT(times_heard("step_wood_2"), 0);
    EXPECT_EQ(std::ssize(world().sounds), times_heard("step_wood_1") + times_heard("step_wood_2"));
}

}  // namespace
}  // namespace murk::test
