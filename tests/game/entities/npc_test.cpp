#include "game/entities/stage.hpp"
#include "game/figure/figure.hpp"
#include "game/picture/sound_builder.hpp"
#include "game/world/use.hpp"

namespace murk::test {
namespace {

using Entities = Stage;

TEST_F(Entities, AreSpawnedWithTheirCustomPropertiesAsParameters) {
    place("npc", "Elf", {2, 0, -3}).property("say", "Good evening").property("height", "1.2");
    level.object("Elf").box(Vec3{0}, Vec3{1}).mesh_property("radius", 0.5);
    begin();
    EXPECT_THAT(take(Event::Kind::Spawned), testing::UnorderedElementsAre("Elf", "Start"));
    const Entity elf = world().find("Elf");
    EXPECT_EQ(registry().get<Identity>(elf).kind, "npc");
    EXPECT_EQ(get_text(registry().get<Identity>(elf).parameters, "say"), "Good evening");
    EXPECT_EQ(registry().get<Walker>(elf).settings.radii, Vec3(0.5f, 0.6f, 0.5f));
    EXPECT_EQ(position_of("Elf"), Vec3(2, 0, -3));
}

TEST_F(Entities, OfKindSoundLoopWhereTheyStand) {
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

using Npcs = Stage;

TEST_F(Npcs, BlockThePlayerAndAreNotPushed) {
    place("npc", "Elf", {0, 0, -3}).property("radius", 0.5);
    begin();
    play("120 forward run\n1 jump\n60 forward run");
    EXPECT_NEAR(feet().z, -3 + 0.5 + 0.35, 0.02);
    EXPECT_LT(glm::distance(position_of("Elf"), {0, 0, -3}), 0.01);
}

TEST_F(Npcs, BlockOneAnother) {
    place("npc", "Elf", {-2, 0, -3});
    place("npc", "Trader", {2, 0, -3});
    begin();
    play("180", [&] { the<Walker>("Elf").wish.velocity = {2, 0, 0}; });
    EXPECT_NEAR(position_of("Elf").x, 2 - 0.7, 0.02);
    EXPECT_NEAR(position_of("Trader").x, 2, 0.001);
}

TEST_F(Npcs, SayTheirLineWhenUsed) {
    place("npc", "Elf", {0, 0, -2}).property("say", "Mind the {gap}: 100%s");
    begin();
    play("30 use");
    std::vector<std::string> said;
    for (const Event& event : world().events) {
        if (event.kind == Event::Kind::Said) said.push_back(event.text);
    }
    EXPECT_THAT(said, testing::ElementsAre("Mind the {gap}: 100%s"));
    EXPECT_THAT(take(Event::Kind::Used), testing::ElementsAre("Elf"));
}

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

TEST_F(Npcs, WithNoModelAreTheBuiltInFigureAtTheirOwnHeight) {
    place("npc", "Child", {0, 0, -3}).property("height", 1.2);
    begin();
    const Figure* figure = registry().try_get<Figure>(world().find("Child"));
    ASSERT_NE(figure, nullptr);
    EXPECT_NEAR(figure->model->bounds.max.y * figure->scale.y, 1.2, 0.1);
}

}  // namespace
}  // namespace murk::test
