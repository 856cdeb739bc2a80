// `when`, `unless` and `blink` on lamps, scenery and entities.
#include "game/enemy/lair.hpp"
#include "game/figure/light_probe.hpp"
#include "game/navigation/routes.hpp"

namespace murk::test {
namespace {

class SwitchedLamps : public Playground {
protected:
    SwitchedLamps() {
        game_toml = "[look]\nfog = false\n[bake]\nambient = '#181818'\nocclusion = 0\n";
        level.object("start").at({0, 0, 9}).property("entity", "spawn");
        level.object("Floor").floor({-6, -6}, {6, 10});
        level.object("Wall").box({-0.1f, 0, -3}, {0.1f, 3, 3});
    }

    GltfObject& lamp(const std::string& name, float x) {
        return level.object(name).at({x, 2, 0}).light("point", 5435);  // 100 W
    }

    /// The red that is drawn at a point of the floor.
    float floor_at(Vec3 point) {
        for (const StillMesh& still : picture().still) {
            const Mesh& mesh = *still.mesh;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto corner = [&](std::size_t k) {
                    return mesh.vertices[mesh.indices[i + k % 3]];
                };
                Vec3 shares, reds;
                for (int k = 0; k < 3; ++k) {
                    shares[k] =
                        Triangle{point, corner(k + 1).position, corner(k + 2).position}.cross().y;
                    reds[k] = corner(k).colour.r;
                }
                const float whole = shares.x + shares.y + shares.z;
                if (corner(0).position.y == 0 && whole > 0 &&
                    std::min({shares.x, shares.y, shares.z}) >= 0)
                    return glm::dot(shares, reds) / whole;
            }
        }
        throw std::runtime_error{"no floor is drawn there"};
    }

    /// By the manual's formula, for a floor that this many lamps at (x, 2, 0) shine on.
    static float expected_at(Vec3 point, float x, float lamps) {
        const float distance = glm::distance(point, {x, 2, 0});
        return 255 * srgb_encode(srgb_decode(24 / 255.0f) +
                                 lamps * 100 / (4 * pi * pi) * 2 / std::pow(distance, 3.0f));
    }

    void set(const char* flag, bool on) {
        game->flags[flag] = on;
        play("1");
    }
};

TEST_F(SwitchedLamps, GiveTheLightAndShadowsOfThoseThatAreOn) {
    lamp("West", -3).property("when", "power");
    lamp("Spare", -3).property("when", "power, spare");
    lamp("East", 3).property("unless", "power");
    begin_lit();
    for (int state = 0; state < 4; ++state) {
        const bool power = state % 2 == 1, spare = state >= 2;
        set("power", power);
        set("spare", spare);
        for (const Vec3& west : {Vec3{-1, 0, 0.3f}, Vec3{-4.2f, 0, 1.3f}, Vec3{-5, 0, -2}}) {
            const Vec3 east = west * Vec3{-1, 1, 1};
            EXPECT_NEAR(floor_at(west), expected_at(west, -3, power * (1 + spare)), 16) << state;
            EXPECT_NEAR(floor_at(east), expected_at(east, 3, !power), 16) << state;
        }
    }
}

TEST_F(SwitchedLamps, LightActorsAndDoorsInTheSameTick) {
    lamp("West", -3).property("when", "power");
    level.object("Clerk").at({-2, 0, 0}).property("entity", "npc");
    level.object("Door").at({-4, 0, -1}).box({0, 0, 0}, {1, 2, 0.1f}).property("entity", "door");
    begin_lit();
    const auto clerk = [&] {
        return world().registry.get<LightProbe>(world().find("Clerk")).now.on(up).r;
    };
    const auto door = [&] {
        const Frame& frame = picture();
        const auto vertices = std::span{frame.moving.mesh.vertices}.first(24);
        return std::ranges::max(vertices, {}, [](const Vertex& v) { return v.colour.r; }).colour.r;
    };
    for (const bool on : {false, true, false}) {
        set("power", on);
        EXPECT_EQ(clerk() > 0.6f, on);
        EXPECT_EQ(clerk() < 0.1f, !on);
        EXPECT_EQ(door() > 30, on);
    }
}

TEST_F(SwitchedLamps, AreShadedBySceneryThatComesWithThem) {
    lamp("West", -3).property("when", "night");
    level.object("Screen").box({-4.1f, 0, -3}, {-4, 3, 3}).property("when", "night");
    level.object("Crate").box({-2, 0, -3}, {-1.9f, 3, 3}).property("when", "delivered");
    begin_lit();
    set("night", true);
    EXPECT_LT(floor_at({-5.2f, 0, 0}), 35);
    EXPECT_NEAR(floor_at({-1, 0, 0.3f}), expected_at({-1, 0, 0.3f}, -3, 1), 16);
}

TEST_F(SwitchedLamps, BlinkByTheirPatternWithTheirBulbsAndAreSteadiedForLessFlashing) {
    lamp("West", -3).property("blink", "xx.");
    level.material("Glow").unlit();
    level.object("Bulb").parent("West").material("Glow").box(Vec3{-0.1f}, Vec3{0.1f});
    const Vec3 point{-3.2f, 0, 0.4f};
    const auto shows_bulb = [&] {
        return std::ranges::any_of(picture().still, [](const StillMesh& still) {
            return still.materials[still.mesh->batches.at(0).material].unlit;
        });
    };
    begin_lit();
    play("36", [&] {
        const bool on = world().ticks / 6 % 3 != 2;
        EXPECT_NEAR(floor_at(point), expected_at(point, -3, on), 16);
        EXPECT_EQ(shows_bulb(), on);
    });
    const std::uint64_t hash = game->state_hash();
    begin({.overrides = {{"look.less_flashing", "true"}}}, true);
    Aabb seen;
    play("36", [&] {
        seen.add(Vec3{floor_at(point)});
        EXPECT_TRUE(shows_bulb());
    });
    EXPECT_LT(seen.size().x, 4);
    EXPECT_NEAR(seen.min.x, expected_at(point, -3, 2 / 3.0f), 16);
    EXPECT_EQ(game->state_hash(), hash);
}

TEST_F(SwitchedLamps, NameTheirMistakes) {
    lamp("West", -3).property("blink", "1101");
    EXPECT_THAT([&] { begin(); }, testing::ThrowsMessage<std::runtime_error>(
                                      AllOf(HasSubstr("West"), HasSubstr("x for on"))));
    lamp("West", -3).property("blink", "faulty").property("when", "a").property("unless", "a");
    EXPECT_THAT([&] { begin(); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("never there")));
}

class SwitchedThings : public Lair {
protected:
    void set(const char* flag, bool on) {
        session->game().flags[flag] = on;
        play("1");
    }
    /// The length of the path, or 0 if it does not arrive.
    float path_length(Vec3 from, Vec3 to) {
        const std::optional<Route> route = find_route(world(), from, to, 0.3f, 10'000);
        if (!route || route->corners.empty() || glm::distance(route->corners.back(), to) > 0.5f)
            return 0;
        float length = 0;
        for (const Vec3& corner : route->corners)
            length += glm::distance(std::exchange(from, corner), corner);
        return length;
    }
};

TEST_F(SwitchedThings, SceneryIsSolidAtOnceAndAfterALoad) {
    level.object("Group").property("when", "shut");
    level.object("Wall")
        .parent("Group")
        .box({-3, 0, -2.2f}, {3, 3, -2})
        .property("unless", "broken");
    begin_with(R"(
        local function blocked() return murk.ray(murk.vec(0, 1, -1), murk.vec(0, 1, -5)) ~= nil end
        assert(not blocked())
        murk.flags.shut = 0
        assert(blocked())
        murk.flags.broken = true
        assert(not blocked())
        murk.flags.broken = false
        assert(blocked()))");
    play("90 forward");
    const Vec3 stopped = feet();
    EXPECT_NEAR(stopped.z, -1.65, 0.05);
    const std::uint64_t hash = session->game().state_hash();
    save_and_load();
    EXPECT_EQ(session->game().state_hash(), hash);
    play("30 forward");
    EXPECT_NEAR(feet().z, stopped.z, 0.01);
    set("shut", false);
    play("60 forward");
    EXPECT_LT(feet().z, -3);
}

TEST_F(SwitchedThings, SceneryThatAppearsRoundThePlayerPutsThemBesideIt) {
    level.object("Crate").box({-0.8f, 0, -0.6f}, {0.8f, 2.5f, 1}).property("when", "delivered");
    begin();
    play("5");
    set("delivered", true);
    EXPECT_LT(feet().z, -0.9);
}

TEST_F(SwitchedThings, PathsGoRoundWallsAndThroughTheirDoorways) {
    actors("");
    beast({15, 0, 15});
    const Quat turn = look_rotation(30);
    level.object("Wall")
        .rotated(turn)
        .property("when", "built")
        .box({-9, 0, -5.1f}, {3, 3, -5})
        .box({3, 2.2f, -5.1f}, {5, 3, -5})
        .box({5, 0, -5.1f}, {12, 3, -5});
    level.object("Rug").box({-9, 0, -3}, {9, 0.05f, -1}).property("when", "built");
    begin();
    const Vec3 from = turn * Vec3{0, 0, -2}, to = turn * Vec3{0, 0, -8};
    for (const bool built : {false, true, false}) {
        set("built", built);
        EXPECT_NEAR(path_length(from, to), built ? 2 * std::hypot(3.5f, 3) : 6, 0.5);
    }
}

TEST_F(SwitchedThings, PathsCrossABridgeWhileEitherOfItsFormsIsThere) {
    actors("");
    beast({15, 0, 15});
    level.object("Island").floor({-5, -34}, {5, -24});
    level.object("New").box({-1.5f, -0.3f, -24}, {1.5f, 0, -20}).property("when", "new");
    level.object("Old").box({-1.5f, -0.3f, -24}, {1.5f, 0, -20}).property("when", "old");
    begin();
    for (int state = 0; state < 4; ++state) {
        set("new", state % 2 == 1);
        set("old", state >= 2);
        EXPECT_NEAR(path_length({0, 0, -15}, {0, 0, -28}), state > 0 ? 13 : 0, 0.2) << state;
    }
}

TEST_F(SwitchedThings, AnAbsentEntityIsNotSolidDrawnUsedOrTicked) {
    script("clerk", R"(return {
        tick = function(self) murk.flags.ticked = true self.position = murk.vec(0, 0, -1.5) end,
        use = function() murk.flags.used = true end })");
    level.object("Shift").property("when", "night");
    puppet("Clerk").parent("Shift").property("script", "clerk");
    begin_with("murk.find('Clerk').position = murk.vec(0, 0, -1.4)");
    for (const bool night : {false, true, false}) {
        put_player({});
        set("night", night);
        session->game().flags = {{"night", night}};
        if (night) save_and_load();
        play("1 use\n60 forward");
        Frame frame;
        session->draw(1, frame);
        EXPECT_EQ(flag("ticked"), night ? "true" : "nil");
        EXPECT_EQ(flag("used"), night ? "true" : "nil");
        EXPECT_EQ(feet().z > -1, night);
        put_player({});
        play("1");
        session->draw(1, frame);
        EXPECT_EQ(frame.moving.mesh.batches.empty(), !night);
    }
}

TEST_F(SwitchedThings, AnAbsentDoorOrTriggerLetsThePlayerByAndCanBeRemoved) {
    script("mat",
           "return { enter = function() murk.flags.on_mat = true end,"
           "leave = function() murk.flags.on_mat = nil end }");
    level.object("Mat").box(Vec3{-1}, Vec3{1}).property("entity", "mat").property("unless", "gone");
    level.object("Door")
        .box({-2, 0, -2}, {2, 2, -1.9f})
        .property("entity", "door")
        .property("unless", "gone");
    begin_with(R"(
        murk.wait(0.5)
        assert(murk.flags.on_mat)
        murk.flags.gone = true
        murk.wait(0.1)
        assert(not murk.flags.on_mat)
        murk.find("Mat"):remove()
        murk.spawn("npc", murk.vec(0, 0, -3), { unless = "gone" }))");
    play("60\n120 forward");
    EXPECT_LT(feet().z, -5);
    EXPECT_EQ(world().find("Mat"), no_entity);
}

}  // namespace
}  // namespace murk::test
