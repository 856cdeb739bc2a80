#include "game/entities/stage.hpp"
#include "game/figure/figure.hpp"

namespace murk::test {
namespace {

using Npcs = Stage;

TEST_F(Npcs, AreSpawnedWithTheirCustomPropertiesAsParameters) {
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

TEST_F(Npcs, WithNoModelAreTheBuiltInFigureAtTheirOwnHeight) {
    place("npc", "Child", {0, 0, -3}).property("height", 1.2);
    begin();
    const Figure* figure = registry().try_get<Figure>(world().find("Child"));
    ASSERT_NE(figure, nullptr);
    EXPECT_NEAR(figure->model->bounds.max.y * figure->scale.y, 1.2, 0.1);
}

}  // namespace
}  // namespace murk::test
