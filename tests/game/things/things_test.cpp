// Parents, edits, props to carry, people who walk and prefabs, through scripts and the keys.
#include "game/enemy/enemy_ref.hpp"
#include "game/world/thing_data.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

MATCHER_P(IsAt, expected, "") {
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, Vec3{expected}) < 0.012f;
}

class Things : public Theatre {
protected:
    GltfObject& put(const std::string& name, const char* kind, Vec3 at) {
        return level.object(name).at(at).property("entity", kind);
    }
    GltfObject& lantern(const std::string& name, Vec3 at) {
        return put(name, "prop", at).property("model", "lantern");
    }
    void add_stalker(Vec3 at) {
        folder.write("actors.toml", "[stalker]\nsight = 20\n");
        put("Stalker", "enemy", at).property("actor", "stalker");
    }
    EnemyState stalker() { return world().registry.get<Enemy>(world().find("Stalker")).state; }

    /// The bounds of all that moves in the picture.
    Aabb drawn() {
        Frame frame;
        session->draw(1, frame);
        Aabb bounds;
        for (const Batch& batch : frame.moving.mesh.batches) bounds.add(batch.bounds);
        return bounds;
    }

    /// Plays the lines straight through, and again with a save and a load between every two.
    void expect_exact_across_saves(const std::vector<std::string>& lines) {
        begin();
        std::vector<std::uint64_t> hashes;
        for (const std::string& line : lines) {
            play(line + "\n1");
            hashes.push_back(session->game().state_hash());
        }
        begin();
        for (std::size_t i = 0; i < lines.size(); ++i) {
            play(lines[i] + "\n1");
            ASSERT_EQ(session->game().state_hash(), hashes[i]) << "after playing " << lines[i];
            save_and_load();
            ASSERT_EQ(session->game().state_hash(), hashes[i]) << "after loading " << lines[i];
        }
    }
};

TEST_F(Things, AKeyRidesInItsDrawerAndComesBackToTheBit) {
    put("Drawer", "door", {0, 0.8f, -1.5f}).box({-0.3f, 0, -0.3f}, {0.3f, 0.05f, 0.3f});
    level.object("Drawer").property("slide", 0.4).property("swing", 90);
    level.object("Tray").parent("Drawer").at({0.1f, 0, 0});
    lantern("Key", {0.1f, 0.15f, 0}).parent("Tray");
    begin();
    const Vec3 shut = position_of("Key");
    EXPECT_THAT(shut, IsAt(Vec3{0.2f, 0.95f, -1.5f}));
    play("1 use\n70");
    EXPECT_THAT(position_of("Key"), IsAt(Vec3{0.4f, 0.95f, -1.7f}));
    play("1 use\n70");
    EXPECT_EQ(position_of("Key"), shut);
}

TEST_F(Things, AChildStartsWithADoorThatIsPlacedOpen) {
    put("Drawer", "door", {0, 1, -3})
        .box(Vec3{0}, Vec3{0.1f})
        .property("slide", 2)
        .property("open", 1);
    lantern("Key", up).parent("Drawer");
    begin();
    EXPECT_THAT(position_of("Key"), IsAt(Vec3{2, 2, -3}));
}

TEST_F(Things, ADoorRidesALiftAndStillOpens) {
    put("Lift", "lift", {5, 0, 0}).box({-1, -0.1f, -1}, {1, 0, 1}).property("rise", 3);
    level.object("Lift").property("wait", 0.5);
    put("Gate", "door", {1, 0, 0}).parent("Lift").box({0, 0, 0}, {0.1f, 2, 1}).property("rise", 1);
    script("game", "return { start = function() murk.find('Gate').open = true end }");
    expect_exact_across_saves({"40", "40", "100"});
    EXPECT_THAT(position_of("Gate"), IsAt(Vec3{6, 4, 0}));
}

TEST_F(Things, AChildOfThePlayerKeepsToTheView) {
    lantern("Torch", {0.2f, 1.45f, -0.5f}).property("solid", true);
    begin_with("murk.find('Torch').parent = murk.player()");
    play("30 forward look=3,1\n10 jump look=0,-7");
    const Placement& eye = world().eye.now;
    EXPECT_THAT(eye.to_local(position_of("Torch")), IsAt(Vec3{0.2f, -0.2f, -0.5f}));
    EXPECT_NEAR(
        std::abs(glm::dot(world().placement_of(world().find("Torch")).rotation, eye.rotation)), 1,
        1e-5);
    EXPECT_LT(glm::length(feet()), 2);
}

TEST_F(Things, ChildrenFollowAtOnceCanBeMovedAndOutliveTheirParent) {
    lantern("A", {0, 0, -5});
    lantern("B", {1, 0, 0}).parent("A");
    lantern("C", {1, 0, 0}).parent("B");
    begin_with(R"(
        local a, b, c = murk.find "A", murk.find "B", murk.find "C"
        local function near(e, x, y, z) assert((e.position - murk.vec(x, y, z)):length() < 1e-4) end
        assert(c.parent == b and a.parent == nil and a.children[1] == b and #a.children == 1)
        a.yaw = a.yaw + 90
        near(c, 0, 0, -7)
        b.position = murk.vec(0, 1, -6)
        near(c, 0, 1, -7)
        a.position = murk.vec(3, 0, -5)
        near(c, 3, 1, -7)
        assert(not pcall(function() a.parent = c end))
        b:remove()
        a.position = murk.vec(9, 0, 9)
        near(c, 3, 1, -7)
        assert(c.parent == nil and #a.children == 0)
        murk.flags.deep = select(2, pcall(function()
            for _ = 1, 17 do local e = murk.spawn("marker", c) e.parent = c c = e end
        end)))");
    EXPECT_THAT(flag("deep"), HasSubstr("at most 16 deep"));
}

TEST_F(Things, ThePlayerRidesAParentAndWalksAgainAfterwards) {
    lantern("Car", {0, 0, 1});
    script("game", R"(return { tick = function()
        local car, player = murk.find "Car", murk.player()
        if murk.pressed "run" then player.parent = car car.velocity = murk.vec(2, 1, 0) end
        if murk.pressed "jump" then player.parent = nil end
    end })");
    expect_exact_across_saves({"1 run", "58 forward"});
    EXPECT_THAT(feet(), IsAt(Vec3{2, 1.005f, 0}));
    play("1 jump\n60");
    EXPECT_LT(feet().y, 0.01f);
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Things, WhatIsInvisibleIsNeitherDrawnNorUsed) {
    lantern("Lamp", {0, 1.2f, -1.5f}).property("say", "A lamp.");
    put("Door", "door", {1, 0, -6}).box(Vec3{0}, Vec3{1});
    begin_with("murk.find('Lamp').visible = false murk.find('Door').visible = false");
    save_and_load();
    EXPECT_TRUE(drawn().empty());
    play("1 use\n2");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Things, SolidityCanBeTakenAndGiven) {
    put("Door", "door", {0, 0, -2}).box({-3, 0, 0}, {3, 3, 0.1f});
    puppet("Ghost", 4);
    put("Wall", "trigger", {0, 0, -7}).box({-3, 0, -1}, {3, 3, 0});
    begin_with(R"(assert(murk.find("Door").solid and not murk.find("Wall").solid)
        murk.find("Door").solid, murk.find("Ghost").solid, murk.find("Wall").solid = false, false, true)");
    save_and_load();
    play("200 forward");
    EXPECT_THAT(feet(), IsAt(Vec3{0, 0, -7 + 0.355f}));
    EXPECT_THAT(position_of("Ghost"), IsAt(Vec3{0, 0, -4}));
}

TEST_F(Things, ScaleModelAndAnglesShowInThePictureAndInCollision) {
    lantern("Thing", {0, 1, -6}).property("solid", true);
    begin_with(R"(local thing = murk.find "Thing"
        thing.model, thing.scale = "puppet", murk.vec(1, 2, 3)
        thing.yaw, thing.roll = 0, 90
        assert(thing.model == "puppet" and thing.scale.z == 3))");
    for (int pass = 0; pass < 2; ++pass) {
        play("2");
        // It faces -Z, so its 3.4 m of height lie along +X.
        EXPECT_THAT(drawn().min, IsAt(Vec3{0, 0.8f, -6.6f}));
        EXPECT_THAT(drawn().max, IsAt(Vec3{3.4f, 1.2f, -5.4f}));
        EXPECT_NEAR(world().collision.cast_ray({{3, 1, 0}, {0, 0, -1}, 9}).value().distance, 5.4,
                    1e-3);
        save_and_load();
    }
}

TEST_F(Things, PitchGoesRightRoundAndReadsBackFromAnyRotation) {
    lantern("Wheel", {0, 1, -6});
    put("Tilted", "marker", {})
        .rotated(look_rotation(30, 20) * glm::angleAxis(0.5f, Vec3{0, 0, -1}));
    begin_with(R"(local wheel, tilted = murk.find "Wheel", murk.find "Tilted"
        wheel.yaw = 0
        for _ = 1, 15 do wheel.pitch = wheel.pitch + 10 end
        assert((wheel.forward - murk.vec(0, 0.5, math.sqrt(0.75))):length() < 1e-4)
        assert((murk.vec(tilted.yaw, tilted.pitch, tilted.roll) - murk.vec(30, 20, math.deg(0.5))):length() < 1e-3))");
    EXPECT_EQ(log(), "");
}

TEST_F(Things, ThePlayerCanBeLaunchedTurnedAndResized) {
    begin_with(R"(local player = murk.player()
        player.gravity, player.velocity = 4, murk.vec(1, 4, 0)
        player.pitch, player.roll, player.scale = 120, 0, 0.5
        assert(player.pitch == 89)
        player.pitch, player.roll = 0, 90)");
    play("30");
    save_and_load();
    play("30");
    EXPECT_THAT(feet(), IsAt(Vec3{1, 2.005f, 0}));
    EXPECT_NEAR(world().eye.now.position.y - feet().y, 1.65f / 2, 1e-4);
    EXPECT_THAT(world().eye.now.rotation * up, IsAt(Vec3{1, 0, 0}));
}

TEST_F(Things, WhatCannotBeSetSaysWhy) {
    put("Lift", "lift", {5, 0, 0}).box(Vec3{0}, Vec3{1}).property("rise", 3);
    put("Mark", "marker", {});
    for (const auto& [code, message] : std::vector<std::pair<std::string, std::string>>{
             {"lift.parent = mark", "cannot have a parent"},
             {"lift.scale = 2", "its own mesh"},
             {"lift.velocity = murk.vec(1, 0, 0)", "moves itself"},
             {"lift.roll = 2", "moves itself"},
             {"mark.solid = true", "no volume"},
             {"mark.scale = murk.vec(1, 0, 1)", "from 0.01 to 100"},
             {"mark.velocity = lift", "must be a murk.vec"},
             {"mark.model = 'lanten'", "lantern"},
             {"print(mark.stance)", "only the player"},
             {"murk.player().carrying = mark", "carry = true"},
             {"mark:go_to(lift)", "only an npc"},
             {"murk.spawn_prefab('Lif', mark)", "'Lift'"}}) {
        begin_with("local lift, mark = murk.find 'Lift', murk.find 'Mark' " + code);
        EXPECT_THAT(log(), HasSubstr(message)) << code;
    }
}

TEST_F(Things, HeldControlsAreSavedAndGivenBack) {
    script("game", R"(return { start = function() murk.controls { move = false } end,
        tick = function() if murk.pressed "jump" then murk.controls() end end })");
    begin();
    save_and_load();
    EXPECT_FALSE(player_can_walk());
    play("10 look=2,0");
    EXPECT_FLOAT_EQ(session->game().status().yaw, 20);
    play("1 jump");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Things, APropIsLiftedCarriedAndThrownAsFarAsTheFormulaSays) {
    put("Can", "prop", {0, 1, -1}).box(Vec3{-0.1f}, Vec3{0.1f}).property("carry", true);
    level.object("Can").property("script", "can");
    script("can", R"(return { event = function(self, name)
        if name ~= murk.flags.last then murk.flags.told = (murk.flags.told or "") .. name .. " " end
        murk.flags.last = name end })");
    begin();
    play("30");
    EXPECT_THAT(drawn().centre(), IsAt(Vec3{0, 1, -1}));
    play("1 use\n30 look=3,0\n30 forward\n40\n1 attack");
    const Vec3 from = position_of("Can");
    EXPECT_LT(glm::distance(from, world().eye.now.position), 1.1f);
    play("30");
    const float loft = glm::radians(12.0f);
    EXPECT_THAT(
        position_of("Can") - from,
        IsAt(Vec3{-4 * std::cos(loft), 4 * std::sin(loft) - 9.81f * (1 / 8.0f + 1 / 120.0f), 0}));
    play("300");
    EXPECT_NEAR(position_of("Can").y, 0.1, 0.005);
    EXPECT_EQ(flag("told"), "lift throw bounce rest ");
}

TEST_F(Things, AChestSharesThePropsShapeButNotItsKeys) {
    put("Chest", "chest", {0, 1, -1}).property("model", "lantern");
    begin();
    play("1 use\n2");
    EXPECT_EQ(screen(), "chest");
}

TEST_F(Things, APropCannotBePushedOrThrownOutOfARoom) {
    level.object("Room").room({-2, 0, -2}, {2, 2.2f, 2});
    lantern("Can", {0, 0.1f, -1}).property("carry", true).property("throw_speed", 50);
    script("game", R"(return { tick = function()
        if murk.pressed "magic" then murk.player().carrying = murk.find "Can" end end })");
    begin();
    Random random{5};
    for (int round = 0; round < 40; ++round) {
        const int yaw = static_cast<int>(random.below(20)),
                  pitch = static_cast<int>(random.below(9)) - 4;
        for (const std::string& line :
             {"1 magic\n10 look=" + std::to_string(yaw) + "," + std::to_string(pitch),
              std::string{"40 forward run"}, std::string{round % 2 ? "1 attack\n9" : "1 use\n9"}}) {
            play(line);
            ASSERT_TRUE(
                (Aabb{{-1.9f, 0.1f, -1.9f}, {1.9f, 2.1f, 1.9f}}.contains(position_of("Can"))));
        }
    }
}

TEST_F(Things, APropThatFallsOutOfTheLevelComesBack) {
    lantern("Can", {19, 0.1f, 0}).property("carry", true);
    begin_with("murk.find('Can').velocity = murk.vec(5, 3, 0)");
    play("100");
    EXPECT_LT(position_of("Can").y, -5);
    play("100");
    EXPECT_THAT(position_of("Can"), IsAt(Vec3{19, 0.1f, 0}));
}

TEST_F(Things, APropRidesWhatItLandsOnAndFallsWhenThatGoes) {
    put("Lift", "lift", {5, 0.2f, 0}).box({-1, -0.1f, -1}, {1, 0, 1}).property("rise", 3);
    script("game", R"(return {
        start = function() murk.spawn("prop", murk.vec(5, 1, 0), { name = "Can", model = "lantern", carry = true }) end,
        tick = function() if murk.pressed "jump" then murk.find("Lift"):remove() end end })");
    expect_exact_across_saves({"10", "100", "100", "100"});
    EXPECT_THAT(position_of("Can"), IsAt(Vec3{5, 3.3f, 0}));
    play("1 jump\n200");
    EXPECT_THAT(position_of("Can"), IsAt(Vec3{5, 0.1f, 0}));
}

TEST_F(Things, AnEnemyGoesToWhereAPropLands) {
    add_stalker({12, 0, -4});
    level.object("Stalker").property("sight", 1);
    lantern("Can", {0, 1, -1}).property("carry", true).property("solid", true);
    expect_exact_across_saves({"1 use", "20 forward", "1 attack", "20", "30", "500"});
    EXPECT_LT(glm::distance(position_of("Stalker"), position_of("Can")), 4);
}

TEST_F(Things, CoverHidesOnlyAPlayerWhoCrouchesInIt) {
    game_toml = "[player]\ncrouch_height = 0.9\n";
    add_stalker({0, 0, -10});
    put("Grass", "cover", {}).box({-2, 0, -2}, {2, 1, 2}).property("crouch", true);
    begin();
    play("120 crouch");
    EXPECT_EQ(stalker(), EnemyState::Idle);
    play("60");
    EXPECT_EQ(stalker(), EnemyState::Chase);
    play("30 crouch");
    EXPECT_TRUE(world().registry.get<Enemy>(world().find("Stalker")).sees);
}

TEST_F(Things, CrouchingBehindACounterHidesThePlayer) {
    game_toml = "[player]\ncrouch_height = 0.9\n";
    add_stalker({0, 0, -10});
    level.object("Counter").box({-3, 0, -1}, {3, 1.1f, -0.5f});
    begin();
    play("120 crouch");
    EXPECT_EQ(stalker(), EnemyState::Idle);
    EXPECT_NEAR(world().eye.now.position.y, 1.65f / 2, 0.01);
    play("30");
    EXPECT_NE(stalker(), EnemyState::Idle);
}

TEST_F(Things, ACourseOfVentLadderAndPoolIsCrossedInBothViewsAcrossSaves) {
    game_toml = "[player]\ncrouch_height = 0.9\n";
    level.object("Vent").box({-3, 1, -3}, {3, 3, -1});
    level.object("Near bank").box({-3, 0, -7}, {3, 3, -5});
    put("Ladder", "ladder", {0, 0, -5}).box({-0.3f, 0, 0}, {0.3f, 3, 0.1f});
    put("Pool", "water", {0, 2.6f, -9}).floor({-3, -2}, {3, 2});
    level.object("Far bank").box({-3, 0, -29}, {3, 3, -11});
    script("game", R"(return { tick = function()
        local stance = murk.player().stance
        if stance ~= murk.flags.last then murk.flags.all = (murk.flags.all or "") .. stance .. " " end
        murk.flags.last = stance end })");
    for (const bool room : {false, true}) {
        if (room) {
            level.object("Eye").at({9, 9, 0}).camera(60);
            level.object("Zone").box(Vec3{-30}, Vec3{30}).property("zone", "Eye");
        }
        std::vector<std::string> lines{"70 forward crouch"};
        lines.insert(lines.end(), 22, "27 forward");
        expect_exact_across_saves(lines);
        EXPECT_NEAR(feet().y, 3, 0.01);
        EXPECT_LT(feet().z, -11.5f);
        EXPECT_THAT(flag("all"),
                    testing::MatchesRegex("standing crouching standing climbing standing "
                                          "(diving |swimming )+climbing standing "));
    }
}

TEST_F(Things, APersonWalksRoundAWallByNearlyTheShortestWayWithTheirClip) {
    puppet("Ann", 10);
    level.object("Wall").box({-4, 0, -7.1f}, {4, 3, -6.9f});
    begin_with(R"(murk.flags.arrived = murk.find("Ann"):go_to(murk.vec(0, 0, -4), 2)
                  murk.flags.time = murk.time())");
    const auto clip = [&] {
        const Figure& figure = world().registry.get<Figure>(world().find("Ann"));
        return playing_clip(figure.animator, *figure.model)->name;
    };
    play("60");
    EXPECT_EQ(clip(), "walk");
    play("400");
    EXPECT_EQ(flag("arrived"), "true");
    EXPECT_EQ(clip(), "idle");
    EXPECT_LT(glm::distance(position_of("Ann"), {0, 0, -4}), 0.15f);
    const double shortest = 2 * std::hypot(4.35, 2.9) + 0.2;
    EXPECT_THAT(std::stod(flag("time")),
                AllOf(testing::Gt(shortest / 2), testing::Lt(shortest / 2 + 1)));
}

TEST_F(Things, APersonStepsRoundThePlayerAndGivesUpAtAWall) {
    puppet("Ann", 3);
    level.object("Cell").box({-2, 0, 6}, {2, 3, 10});
    begin_with(R"(local ann = murk.find "Ann"
        murk.flags.past = ann:go_to(murk.vec(0, 0, 3), 2)
        murk.flags.inside = ann:go_to(murk.vec(0, 0, 8), 2))");
    play("900");
    EXPECT_EQ(flag("past"), "true");
    EXPECT_EQ(flag("inside"), "false");
    EXPECT_THAT(feet(), IsAt(Vec3{0}));
}

TEST_F(Things, APatrolVisitsMarkersThatAreItsOwnChildren) {
    puppet("Guard", 6).property("patrol", "East, West").property("walk_speed", 3);
    put("East", "marker", {3, 0, 0}).parent("Guard");
    put("West", "marker", {-3, 0, 0}).parent("Guard");
    expect_exact_across_saves({"100", "30", "70"});
    EXPECT_NEAR(position_of("Guard").x, 3, 0.15);
    play("220");
    EXPECT_NEAR(position_of("Guard").x, -3, 0.15);
}

TEST_F(Things, APrefabIsCopiedWithItsDoorChildrenAndReferences) {
    put("Cell", "marker", {10, 0, 10});
    put("Cell/Gate", "door", {1, 0, 0})
        .parent("Cell")
        .box({0, 0, 0}, {1, 2, 0.1f})
        .property("rise", 3);
    lantern("Knob", up).parent("Cell/Gate");
    put("Cell/Lever", "lever", {-1, 0, 0}).parent("Cell").property("opens", "Cell/Gate");
    script("lever", R"(return { tick = function(self)
        if murk.pressed "jump" then murk.find(self.params.opens).open = true end end })");
    script("game", R"(return { start = function()
        for _, name in ipairs { "Cell/Lever", "Cell/Gate", "Knob", "Cell" } do murk.find(name):remove() end
        assert(murk.spawn_prefab("Cell", murk.vec(0, 0, -5), { turn = 90 }).name == "Cell#1") end })");
    begin();
    save_and_load();
    const Ray across{{-2, 0.5f, -6.5f}, {1, 0, 0}, 4};
    EXPECT_NEAR(world().collision.cast_ray(across).value().distance, 2, 1e-3);
    EXPECT_NEAR(drawn().min.z, -7, 1e-3);
    expect_exact_across_saves({"1 jump", "20", "60"});
    EXPECT_FALSE(world().collision.blocks(across));
    EXPECT_THAT(position_of("Cell#1/Knob"), IsAt(Vec3{0, 4, -6}));
}

}  // namespace
}  // namespace murk::test
