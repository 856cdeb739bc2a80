// Lights that scripts make, what enemies see by them, and `murk.set` and `murk.shake`.
#include "game/enemy/lair.hpp"

namespace murk::test {
namespace {

class ScriptedLights : public Lair {
protected:
    const Frame& drawn() {
        session->draw(1, frame_);
        return frame_;
    }

private:
    Frame frame_;
};

TEST_F(ScriptedLights, TwelvePointsAndEightSpotsShowAtOnce) {
    begin_with(R"(
        for i = 1, 12 do murk.spawn("light", murk.vec(i - 6, 1, -5)) end
        for i = 1, 8 do murk.spawn("light", murk.vec(i - 4, 1, -5), { cone = 30 }) end
        murk.spawn("light", murk.vec(0, 1, -5), { on = false })
        murk.spawn("light", murk.vec(0, 1, 15), { range = 3 }))");
    play("2");
    EXPECT_EQ(drawn().lights.size(), 12);
    EXPECT_EQ(drawn().spots.size(), 8);
}

TEST_F(ScriptedLights, ASpotShinesAlongItsForwardInWattsAndIsSaved) {
    begin_with(R"(
        local torch = murk.spawn("light", murk.vec(1, 1, -2), { cone = 60, name = "torch" })
        torch.yaw, torch.power, torch.colour = 45, 400, "#ff8000"
        assert(torch.on and torch.power == 400 and torch.colour == "#ff8000"))");
    play("2");
    const std::uint64_t hash = session->game().state_hash();
    save_and_load();
    EXPECT_EQ(session->game().state_hash(), hash);
    ASSERT_EQ(drawn().spots.size(), 1);
    const SpotLight spot = drawn().spots[0];
    EXPECT_LT(glm::distance(spot.place.to_world({0, 0, -std::sqrt(2.0f)}), {0, 1, -3}), 1e-3);
    EXPECT_LT(glm::distance(spot.strength, Vec3{1, 0.216f, 0} * (400 / (4 * pi * pi))), 0.01);
    EXPECT_NEAR(spot.outer_cosine, std::sqrt(3) / 2, 1e-5);
}

TEST_F(ScriptedLights, ADynamicLampIsAnEntityOfItsName) {
    level.object("Beacon").at({0, 2, -4}).light("point", 5435, {1, 0, 0}).property("dynamic", true);
    begin_with(R"(
        local lamp = murk.find("Beacon")
        assert(lamp.kind == "light" and lamp.colour == "#ff0000" and math.abs(lamp.power - 100) < 1)
        murk.wait(1)
        lamp.on = false)");
    play("2");
    ASSERT_EQ(drawn().lights.size(), 1);
    EXPECT_EQ(drawn().lights[0].position, (Vec3{0, 2, -4}));
    play("70");
    save_and_load();
    EXPECT_TRUE(drawn().lights.empty());
}

TEST_F(ScriptedLights, WallsOutOfViewStillComeToCastShadows) {
    level.object("Door").box({-1, 0, 3}, {1, 2, 3.1f}).property("entity", "door");
    begin_with("murk.wait(0.5) murk.spawn('light', murk.vec(0, 1, 6), { cone = 40 })");
    play("2");
    EXPECT_EQ(drawn().scenery_batches, 0);
    play("40");
    EXPECT_EQ(drawn().scenery_batches, 1);
}

TEST_F(ScriptedLights, MistakesAreNamed) {
    for (const auto& [code, message] : std::vector<std::pair<std::string, std::string>>{
             {"murk.player().on = true", "only a light has 'on'"},
             {"murk.spawn('light', murk.player(), { colour = 'red' })", "a colour such as"},
             {"murk.spawn('light', murk.player(), { blink = 'fast' })", "x for on"},
             {"murk.spawn('light', murk.player()).power = -1", "power"},
             {"murk.set('look.fog_fra', 3)", "look.fog_far"},
             {"murk.set('look.less_flashing', false)", "no setting that a script can change"},
             {"murk.set('look.fog_far', -3)", "must be a number from 1"}}) {
        begin_with(code);
        play("1");
        EXPECT_THAT(log(), HasSubstr(message));
    }
}

TEST_F(ScriptedLights, EnemiesSeeAQuarterAsFarInTheDark) {
    game_toml = "[bake]\nambient = '#101010'\n";
    level.object("Lamp").at({0, 2.5f, 1}).light("point", 5435).property("when", "power");
    const auto is_seen = [&](float metres, const std::string& rules, const std::string& code) {
        actors("sight = 12\n" + rules);
        beast({0, 0, -metres});
        begin_with(code);
        play("2");
        return sees_player(creature());
    };
    EXPECT_TRUE(is_seen(2.8f, "", ""));
    EXPECT_FALSE(is_seen(3.2f, "", ""));
    EXPECT_TRUE(is_seen(11, "dark_sight = 1", ""));
    EXPECT_TRUE(is_seen(11, "", "murk.flags.power = true"));
    EXPECT_TRUE(is_seen(11, "", "murk.spawn('light', murk.vec(0.2, 1.5, -0.2), { cone = 40 })"));
    EXPECT_FALSE(is_seen(11, "", "murk.spawn('light', murk.vec(3, 1.5, 0), { cone = 40 })"));
    wall({-3, 0.45f}, {3, 0.5f}, 4);
    EXPECT_FALSE(is_seen(11, "", "murk.flags.power = true"));
}

TEST_F(ScriptedLights, ASettingThatIsSetOutlastsOptionsAndSavesUntilItIsUnset) {
    game_toml = "[look]\nfog_far = 50\n";
    script("game", R"(return {
        start = function() murk.set("look.fog_far", 12.5) murk.set("look.fog_colour", "#102030") end,
        tick = function() if murk.pressed("jump") then murk.set("look.fog_far") end end })");
    begin();
    play("2");
    session->game().change_overrides({});
    save_and_load();
    EXPECT_EQ(drawn().look.fog_far, 12.5f);
    play("1 jump");
    EXPECT_EQ(drawn().look.fog_far, 50);
    EXPECT_EQ(drawn().look.fog_colour, (Rgba8{16, 32, 48}));
}

TEST_F(ScriptedLights, AShakeTurnsOnlyThePictureAndDiesAway) {
    const auto widest_turn = [&](int ticks) {
        float widest = 0;
        for (int i = 0; i < ticks; ++i) {
            play("1");
            widest = std::max(widest, std::abs(yaw_of(drawn().view.forward())));
        }
        return widest;
    };
    for (const bool less_flashing : {false, true}) {
        game_toml = less_flashing ? "[look]\nless_flashing = true\n" : "";
        begin_with("murk.shake(4, 1)");
        const float most = less_flashing ? 1.2f : 4;
        EXPECT_NEAR(widest_turn(30), most, most * 0.15);
        save_and_load();
        EXPECT_NEAR(widest_turn(32), most / 2, most * 0.15);
        EXPECT_EQ(widest_turn(10), 0);
        EXPECT_EQ(session->game().status().yaw, 0);
    }
}

}  // namespace
}  // namespace murk::test
