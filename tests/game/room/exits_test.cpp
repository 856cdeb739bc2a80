#include "bake/bake_game.hpp"
#include "game/interaction/use.hpp"
#include "game/room/room_ground.hpp"

namespace murk::test {
namespace {

/// A room whose exit, 3 m ahead, leads to a first-person yard with an exit back.
class RoomExits : public RoomGround {
protected:
    RoomExits() {
        add_only_camera();
        exit().at({0, 1, -4}).property("entity", "exit").property("level", "yard");
        GltfBuilder yard;
        yard.object("Floor").floor({-9, -9}, {9, 9});
        yard.object("Start").property("entity", "spawn");
        yard.object("Back").at({0, 1, -4}).property("entity", "exit").property("level", "main");
        yard.write(folder / "levels/yard.glb");
    }

    GltfObject& exit() { return level.object("Way out"); }

    struct Passage {
        int ticks = 0;  // from the first darkening to full light
        int door_ticks = 0;
    };

    Passage walk_through() {
        for (int i = 0; i < 120 && !game->travelling(); ++i) play("1 forward");
        Passage passage;
        play("120", [&] {
            passage.ticks += game->travelling() || game->fade.darkness > 0 ? 1 : 0;
            passage.door_ticks += game->door_ticks() ? 1 : 0;
        });
        return passage;
    }
};

TEST_F(RoomExits, ADoorOpensBetweenARoomAndAFirstPersonLevelBothWays) {
    begin();
    for (const std::string_view there : {"yard", "main"}) {
        const Passage passage = walk_through();
        EXPECT_GT(passage.door_ticks, 45);
        EXPECT_LT(passage.ticks, 90);
        EXPECT_EQ(game->status().level, there);
        EXPECT_EQ(camera(), there == "main" ? "Only" : "");
        EXPECT_EQ(picture().moving.mesh.vertices.empty(), there == "yard");
        EXPECT_LT(glm::length(feet()), 0.01);
    }
}

TEST_F(RoomExits, TheDoorIsAloneInTheDarkAndSwingsAway) {
    begin();
    game->travel("yard", "");
    std::vector<float> reaches;
    play("90", [&] {
        if (!game->door_ticks()) return;
        const Frame& frame = picture();
        EXPECT_TRUE(frame.still.empty() && frame.quads.empty() && !frame.look.sky);
        Aabb bounds;
        for (const Vertex& vertex : frame.moving.mesh.vertices) bounds.add(vertex.position);
        reaches.push_back(-bounds.min.z);
    });
    ASSERT_FALSE(reaches.empty());
    EXPECT_LT(reaches.front(), 0.1);
    EXPECT_GT(reaches.back(), 0.9);
}

TEST_F(RoomExits, AnExitMayAskForAFade) {
    exit().property("transition", "Fade");
    begin();
    EXPECT_EQ(walk_through().door_ticks, 0);
    EXPECT_EQ(game->status().level, "yard");
}

TEST_F(RoomExits, OneWithAReachAlsoAnswersTheUseKey) {
    exit().property("reach", 1.5);
    begin();
    EXPECT_EQ(use_target(world()), no_entity);
    play("40 forward\n1 use\n120");
    EXPECT_EQ(game->status().level, "yard");
}

TEST_F(RoomExits, OneThatLeadsNowhereDoesNothing) {
    exit().property("level", "").property("reach", 1.5);
    begin();
    play("120 forward",
         [&] { ASSERT_TRUE(!game->travelling() && use_target(world()) == no_entity); });
    EXPECT_LT(feet().z, -5) << "right through it";
}

TEST_F(RoomExits, ALevelThatFailsToLoadLeavesThePlayerWhereTheyWere) {
    begin();
    Problems problems;
    const PackEntries whole = bake_game({.path = folder.path(), .light = false}, problems).entries;
    for (const std::string& damaged : {asset_entry<Level>("yard"), chunk_entry("yard", 0)}) {
        PackEntries entries = whole;
        entries.at(damaged).resize(10);
        game.reset();
        game.emplace(content.emplace(Pack{write_pack(entries), "test"}), Start{});
        walk_through();
        EXPECT_EQ(game->status().level, "main");
        EXPECT_EQ(camera(), "Only");
        EXPECT_NEAR(feet().z, -2.8, 0.3);
        EXPECT_EQ(game->fade.darkness, 0);
        ASSERT_EQ(game->problems.size(), 1);
        EXPECT_THAT(game->problems[0].message, testing::HasSubstr("yard"));
        play("60 back");
        EXPECT_GT(feet().z, -1.5);
    }
}

}  // namespace
}  // namespace murk::test
