#include "core/text.hpp"
#include "game/figure/figure.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using Entities = Theatre;

TEST_F(Entities, AreAlwaysTheSameValueAndNeverALaterOne) {
    puppet("Imp").property("mood", "sour").property("legs", 2);
    begin_with(R"(
        local imp = murk.find("Imp")
        assert(rawequal(imp, murk.all("npc")[1]) and imp ~= murk.player())
        imp.data.coins = 3
        murk.wait()
        print(imp, murk.find("Imp").data.coins, imp.params.mood, imp.params.legs)
        imp:remove()
        imp:remove()
        murk.wait()
        local other = murk.spawn("npc", murk.vec(5, 0, 0))
        print(imp.exists, other.exists, other == imp, other.data.coins, murk.find("Imp"))
        print(imp.position))");
    play("3");
    EXPECT_THAT(log(), StartsWith("npc 'Imp'\t3\tsour\t2\nfalse\ttrue\tfalse\tnil\tnil\n"
                                  "scripts/game.lua:12: error: the entity 'Imp' has been removed"));
}

TEST_F(Entities, SpawnRunsTheHookOnceAndAtOnce) {
    script("coin", "return { spawn = function(self) print(self.params.worth, self.position) end }");
    begin_with(R"(
        murk.spawn("coin", murk.vec(1, 2, 3), { worth = 5, name = "b" })
        murk.spawn("prop", murk.vec(0, 0, 9), { script = "coin", model = "lantern", name = "a" })
        print(#murk.all("coin"), murk.all("coin")[1].name))");
    play("3");
    EXPECT_EQ(log(), "5\t(1, 2, 3)\nnil\t(0, 0, 9)\n2\ta\n");
}

TEST_F(Entities, FaceTheWayTheirYawSays) {
    puppet("Imp", 4);
    level.object("Mark").rotated(look_rotation(90, 30)).property("entity", "marker");
    level.object("Lamp").property("entity", "prop").property("model", "lantern");
    begin_with(R"(
        local function near(a, b) return (a - b):length() < 1e-4 end
        assert(near(murk.find("Mark").forward, murk.vec(-math.sqrt(0.75), 0.5, 0)))
        assert(near(murk.find("Lamp").forward, murk.vec(0, 0, 1)))
        for _, entity in ipairs { murk.find("Imp"), murk.find("Lamp"), murk.player() } do
            entity.yaw = 450
            assert(near(entity.forward, murk.vec(-1, 0, 0)) and math.abs(entity.yaw - 90) < 1e-3)
            entity:face(entity.position + murk.vec(3, 9, 0), 0.2)
            assert(near(entity.forward, murk.vec(1, 0, 0)))
        end
        murk.player().position = murk.vec(7, 0, 8))");
    play("60");
    EXPECT_EQ(log(), "");
    EXPECT_LT(glm::distance(feet(), {7, 0, 8}), 0.02);
    const Placement& imp = std::as_const(world().registry).get<Transform>(world().find("Imp")).now;
    EXPECT_NEAR((imp.rotation * Vec3{0, 0, 1}).x, 1, 1e-4);
}

TEST_F(Entities, WalkAtTheirSpeedAndGiveUpAtAWall) {
    puppet("Imp", 4);
    level.object("Wall").box({8, 0, -20}, {9, 3, 20});
    begin_with(R"(
        local imp = murk.find("Imp")
        murk.flags.arrived = imp:walk_to(murk.vec(6, 0, -4), 2)
        murk.flags.took, murk.flags.x = murk.time(), imp.position.x
        murk.flags.passed = imp:walk_to(murk.vec(12, 0, -6), 4)
        murk.flags.stopped = imp.position.x)");
    play("420");
    EXPECT_EQ(flag("arrived"), "true");
    EXPECT_NEAR(std::stod(flag("took")), 3, 0.15);
    EXPECT_NEAR(std::stod(flag("x")), 6, 0.05);
    EXPECT_EQ(flag("passed"), "false");
    EXPECT_NEAR(std::stod(flag("stopped")), 8 - 0.35, 0.03);
}

TEST_F(Entities, ThePlayerCanBeWalked) {
    begin_with("murk.cutscene(function() print(murk.player():walk_to(murk.vec(4, 0, 0), 3)) end)");
    play("75 back\n60");
    EXPECT_EQ(log(), "true\n");
    EXPECT_LT(glm::distance(feet(), {4, 0, 0}), 0.06);
}

TEST_F(Entities, HoldOneModelABone) {
    puppet("Imp");
    begin_with(R"(
        local imp = murk.find("Imp")
        imp:hold("hand.R", "puppet") imp:hold("hand.R", "lantern")
        murk.wait()
        imp:hold("hand.R"))");
    const Figure& figure = std::as_const(world().registry).get<Figure>(world().find("Imp"));
    ASSERT_EQ(figure.held.size(), 1);
    EXPECT_EQ(figure.held[0].model, content->get<Model>("lantern"));
    play("1");
    EXPECT_TRUE(figure.held.empty());
}

TEST_F(Entities, ADoorOpensForAScriptThoughItIsLocked) {
    level.object("Gate").box({-9, 0, -2.1f}, {9, 3, -2}).property("entity", "door");
    level.object("Gate").property("rise", 3).property("locked", true);
    begin_with("local gate = murk.find('Gate') murk.wait(2) gate.open = true print(gate.locked)");
    play("110 forward");
    EXPECT_GT(feet().z, -2);
    play("120 forward");
    EXPECT_LT(feet().z, -3);
    EXPECT_EQ(log(), "true\n");
}

TEST_F(Entities, RaysMeetSceneryAndActors) {
    puppet("Imp", 4);
    begin_with(R"(
        local eye = murk.vec(0, 1, 0)
        local hit = murk.ray(eye, murk.vec(0, 1, -9))
        print(hit.entity, ("%.2f"):format(hit.distance))
        hit = murk.ray(eye, murk.vec(4, -1, 0))
        assert((hit.position - murk.vec(2, 0, 0)):length() < 1e-4 and hit.normal.y > 0.999)
        print(hit.entity, hit.surface, murk.ray(eye, murk.vec(0, 1, -3)), (murk.ray(eye, eye))))");
    EXPECT_EQ(log(), "npc 'Imp'\t3.65\nnil\twood\tnil\tnil\n");
}

TEST_F(Entities, SoundAndMusicAreHeard) {
    begin_with(
        "murk.sound('bell', { position = murk.vec(1, 2, 3), pitch = 2 }) murk.music('bell')");
    SoundFrame heard;
    session->listen(heard);
    ASSERT_EQ(heard.one_shots.size(), 1);
    EXPECT_EQ(heard.one_shots[0].position, (Vec3{1, 2, 3}));
    EXPECT_EQ(heard.one_shots[0].pitch, 2);
    ASSERT_EQ(heard.loops.size(), 1);
    EXPECT_EQ(heard.loops[0].cue.bus, Bus::Music);
}

TEST_F(Entities, InputIsHeldOrPressed) {
    script("game", R"(return { tick = function()
        if murk.held("magic") then print(murk.pressed("magic")) end end })");
    begin();
    play("3\n3 magic\n3");
    EXPECT_EQ(log(), "true\nfalse\nfalse\n");
}

TEST_F(Entities, TheHudIsDrawnOnceATickWhateverTheFrames) {
    script("game", R"(return { draw = function()
        murk.flags.draws = (murk.flags.draws or 0) + 1
        murk.rect(10.4, 20.6, 30, 40, { colour = "#f00", blend = "add" })
        murk.rect(0, 0, -5, 5)
        murk.picture("flask", 1, 2, { width = 8 })
        murk.text("%s{}", 50, 60, { shadow = false })
    end })");
    begin();
    play("1");
    Frame frame;
    session->draw(0.2f, frame);
    session->draw(0.7f, frame);
    EXPECT_EQ(flag("draws"), "2");
    ASSERT_EQ(frame.quads.size(), 2 + 4);
    EXPECT_EQ(frame.quads[0].place, (Rect{10, 21, 30, 40}));
    EXPECT_EQ(frame.quads[0].colour, (Rgba8{255, 0, 0}));
    EXPECT_EQ(frame.quads[0].blend, Blend::Add);
    EXPECT_EQ(frame.quads[1].place, (Rect{1, 2, 8, 2}));
    EXPECT_EQ(frame.quads[1].colour, (Rgba8{128, 128, 128}));
}

TEST_F(Entities, MistakesNameTheLineAndTheFix) {
    puppet("Imp");
    level.object("Gate").box({5, 0, 0}, {6, 2, 1}).property("entity", "door");
    const std::pair<std::string, std::string> mistakes[] = {
        {"murk.sya('x')", "there is no murk.sya; did you mean 'say'?"},
        {"murk.flags = {}", "cannot be changed"},
        {"murk.sound('bel')", "'bell'?"},
        {"murk.sound('bell', { volme = 1 })", "'volume'?"},
        {"murk.sound('bell', { 1 })", "given by name"},
        {"murk.held('atack')", "'attack'?"},
        {"murk.particles('flam', imp)", "'flame'?"},
        {"murk.travel('mian')", "'main'?"},
        {"murk.travel('main', 'strat')", "'start'?"},
        {"murk.all('ncp')", "'npc'?"},
        {"murk.camera('Nowhere')", "no camera called 'Nowhere'"},
        {"murk.spawn('prop', imp, { model = 'lanten' })", "'lantern'?"},
        {"murk.spawn('npc', imp, { radius = 1e9 })", "'radius' must be a number from 0 to 100"},
        {"murk.spawn('npc', imp, { name = 'Imp' })", "already has an entity called 'Imp'"},
        {"murk.spawn('door', imp)", "only be placed"},
        {"murk.wait(0 / 0)", "'seconds' must be from 0 to 1000000, not nan"},
        {"murk.wait('1')", "must be a number, not '1'"},
        {"murk.fade(2)", "from 0 to 1, not 2"},
        {"murk.say()", "'text' must be a string, not nil"},
        {"murk.say(('x'):rep(20000))", "the limit is 10000"},
        {"murk.choose('?', {})", "from 1 to 8"},
        {"murk.flags.bag = {}", "'bag' must be true, false, a number or a string, not a table"},
        {"murk.rect(0, 0, 1, 1)", "only a draw hook"},
        {"imp:play('wlak')", "'walk'"},
        {"imp.play('walk')", "with a colon"},
        {"imp:hold('hand.r2', 'lantern')", "'hand.R'?"},
        {"imp.postion = 1", "'position'?"},
        {"imp.hunger = 1", "self.data.hunger"},
        {"imp.name = 'x'", "cannot be set"},
        {"imp.open = true", "only a door"},
        {"imp.yaw = math.huge", "not inf"},
        {"imp.position.x = 1", "a vector cannot be changed"},
        {"imp.position = { 1, 2, 3 }", "must be a murk.vec or an entity, not a table"},
        {"imp.position = murk.vec(1e20, 0, 0)", "from the origin"},
        {"imp.position = imp.position / 0", "division by zero"},
        {"murk.find('Gate').yaw = 1", "a door moves itself"},
        {"murk.find('Gate'):walk_to(imp)", "only an npc or the player"},
        {"murk.player():remove()", "cannot be removed"},
        {"table.sort({ 1, 2 }, function() murk.wait() end)", "nothing can wait inside"},
        {"error({})", "was given a table"}};
    std::string body = "local imp = murk.find('Imp')";
    for (const auto& [code, fix] : mistakes) body += "\nmurk.start(function() " + code + " end)";
    begin_with(body);

    const std::vector<std::string_view> lines = split(log(), '\n');
    ASSERT_EQ(lines.size(), std::size(mistakes) + 1) << log();
    for (std::size_t i = 0; i < std::size(mistakes); ++i) {
        EXPECT_THAT(std::string{lines[i]},
                    AllOf(StartsWith("scripts/game.lua:" + std::to_string(i + 2) + ": error: "),
                          HasSubstr(mistakes[i].second)));
    }
}

TEST_F(Entities, SettingThePlayersPositionInEachTickKeepsTheirSpeed) {
    const auto end_of_run = [&](const std::string& body) {
        script("game", "return { tick = function() local p = murk.player() " + body + " end }");
        begin();
        play("5\n30 forward\n1 forward jump\n15 forward");
        return feet();
    };
    const Vec3 free = end_of_run("");
    ASSERT_GT(free.y, 0.5f);
    const Vec3 railed = end_of_run("p.position = murk.vec(0.25, p.position.y, p.position.z)");
    EXPECT_LT(glm::distance(railed, free + Vec3{0.25f, 0, 0}), 0.01f);
    const Vec3 held_up = end_of_run("p.position = murk.vec(0, 0.5, p.position.z)");
    EXPECT_NEAR(held_up.z, free.z, 1);
    play("120");
    const Vec3 velocity = world().registry.get<Walker>(world().player).mover.velocity;
    EXPECT_EQ(velocity, Vec3{0});
}

TEST_F(Entities, APictureBlendsInEachModeWhateverItsAlpha) {
    const std::vector<Rgba8> pixels{{255, 0, 0}, {0, 0, 0}, {0, 255, 0, 128}, {9, 9, 9, 0}};
    folder.write("pictures/mixed.png", text_of(png_bytes(4, 1, pixels)));
    script("game", R"(return { draw = function()
        for _, blend in ipairs({ "average", "add", "subtract", "quarter" }) do
            murk.picture("mixed", 0, 0, { blend = blend })
        end
        murk.picture("mixed", 0, 0)
    end })");
    begin();
    Frame frame;
    session->draw(1, frame);
    ASSERT_EQ(frame.quads.size(), 5);
    for (int i = 0; i < 4; ++i) {
        EXPECT_EQ(frame.quads[i].blend, static_cast<Blend>(i + 1));
        const Texel green = i == 0 ? 0x83e0 : 0x81e0;
        EXPECT_THAT(frame.quads[i].texture->texels, testing::ElementsAre(0x801f, 0x8000, green, 0));
    }
    EXPECT_EQ(frame.quads[4].blend, Blend::Average);
    EXPECT_THAT(frame.quads[4].texture->texels, testing::ElementsAre(0x1f, 0x400, 0x83e0, 0));
}

}  // namespace
}  // namespace murk::test
