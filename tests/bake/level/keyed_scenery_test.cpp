#include "bake/level/bake_level.hpp"
#include "import/scene_file.hpp"
#include "playground/playground.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

/// A sail 2 m long, on a hub 5 m ahead of the player, that turns once in 4 s.
struct KeyedScenery : Playground {
    KeyedScenery() {
        level.object("Floor").floor({-20, -20}, {20, 20});
        level.object("start").property("entity", "spawn");
        level.object("Mill").at({0, 0, -5}).scaled(Vec3{2});
        level.object("Hub").parent("Mill").at({0, 0.5f, 0});
        level.object("Sail").parent("Hub").box({-1, -0.1f, -0.1f}, {1, 0.1f, 0.1f});
        level.clip("turn", {{"Hub", "rotation", {0, 1, 2, 3, 4}, {0, 0, 0, 1, 0,  0, 1, 1, 0, 0, 1,
                                                                  0, 0, 0, 1, -1, 0, 0, 0, -1}}});
    }

    Aabb drawn_moving() {
        Aabb bounds;
        for (const Vertex& vertex : picture().moving.mesh.vertices) bounds.add(vertex.position);
        return bounds;
    }

    std::string warnings() {
        Problems problems;
        bake_level(read_scene(level.write(folder / "a.glb"), problems),
                   {.name = "a", .light = false}, problems);
        return describe_all(problems);
    }
};

TEST_F(KeyedScenery, LoopsWhereItWasPlaced) {
    begin();
    EXPECT_LT(glm::distance(drawn_moving().max, Vec3(2, 1.2f, -4.8f)), 1e-3f);
    play("300");
    EXPECT_LT(glm::distance(drawn_moving().max, Vec3(0.2f, 3, -4.8f)), 1e-3f);
    EXPECT_EQ(position_of("Hub"), Vec3(0, 1, -5));
}

TEST_F(KeyedScenery, IsSolidIfItStaysInOnePlace) {
    begin();
    play("240 forward");
    EXPECT_GT(feet().z, -4.8f);
    level.object("Mill").property("collide", false);
    begin();
    play("240 forward");
    EXPECT_LT(feet().z, -6);
}

TEST_F(KeyedScenery, WhatKeysCannotDoIsNamed) {
    EXPECT_EQ(warnings(), "");
    level.object("Lamp").parent("Hub").light("point", 9000);
    level.object("Gate").box({}, Vec3{1}).property("entity", "door");
    level.object("Raft").box({}, Vec3{1});
    for (const char* name : {"Gate", "Raft"})
        level.clip(name, {{name, "translation", {0, 1}, {0, 0, 0, 9, 0, 0}}});
    EXPECT_THAT(warnings(), testing::AllOf(HasSubstr("'Lamp': keys do not move a lamp"),
                                           HasSubstr("'Gate': keys do not move an entity"),
                                           HasSubstr("'Raft': its keys carry it away")));
}

}  // namespace
}  // namespace murk::test
