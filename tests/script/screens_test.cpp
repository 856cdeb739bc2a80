// A game's own actions and screens.
#include "asset/keymap.hpp"
#include "game/input/recording.hpp"
#include "import/folder/game_folder.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class OwnAction : public Theatre {
protected:
    OwnAction() {
        game_toml =
            "[actions.torch]\nname = 'Torch'\nkeys = ['F', 'T']\npad = 'RB'\n"
            "[actions.knock]\nkeys = 'K'\n";
    }
    const Keymap& keymap() { return session->interface().options().keymap(); }
    std::string keys_for(std::string_view name) {
        return keymap().text(**std::ranges::find(keymap().all(), name, &Bindable::name),
                             Device::Keyboard);
    }
};

TEST_F(OwnAction, ReachesScriptsAndIsAWordInRecordings) {
    script("game", R"(return { tick = function()
        if murk.pressed("torch") then murk.flags.torch = (murk.flags.torch or 0) + 1 end
        if murk.held("knock") then murk.flags.knock = (murk.flags.knock or 0) + 1 end
    end })");
    begin();
    play("5 torch\n3 knock\n2 Torch knock");
    EXPECT_EQ(flag("torch"), "2");
    EXPECT_EQ(flag("knock"), "5");

    const OwnActions own = content->info().actions;
    Problems problems;
    const Recording read = parse_recording("7 run knock\n1 torhc", "a.replay", problems, own);
    EXPECT_EQ(format_input_run(read.at(0), own), "7 run knock");
    EXPECT_THAT(describe_all(problems), AllOf(HasSubstr("a.replay:2"), HasSubstr("'torch'")));
}

TEST_F(OwnAction, TakesItsKeysAndCanBeRebound) {
    begin_with("murk.caption('{torch} lights')");
    EXPECT_EQ(keys_for("torch"), "F, T");
    EXPECT_EQ(keys_for("attack"), "Left Click");
    EXPECT_TRUE(shows("F lights"));

    Keymap changed = keymap();
    changed.rebind({keymap().all().back()}, control_named("E"));
    for (const Assignment& option : changed.changes_from(keymap()))
        session->interface().prefer(option);
    EXPECT_EQ(keys_for("knock"), "E");
    EXPECT_EQ(keys_for("use"), "K");
    EXPECT_THAT(session->interface().options().preferences().text(),
                HasSubstr("actions.knock.keys = E"));

    // An update may drop an action that the player's options still name.
    session->interface().prefer({"actions.gone.keys", "W"});
    EXPECT_EQ(keys_for("forward"), "W, Up");
}

TEST_F(OwnAction, MistakesAreNamedWithTheirLine) {
    const auto error_in = [&](const std::string& toml) {
        level.write(folder / "levels/main.glb");
        folder.write("game.toml", "\n" + toml);
        Problems problems;
        (void)read_game_source(folder.path(), problems);
        return describe_all(problems);
    };
    EXPECT_THAT(error_in("[actions.jump]\nkeys = 'J'"),
                AllOf(HasSubstr("game.toml:3"), HasSubstr("[keys]")));
    EXPECT_THAT(error_in("[actions.wait]\nkeys = 'J'"), HasSubstr("already uses"));
    EXPECT_THAT(error_in("[actions.'my torch']\nkeys = 'J'"), HasSubstr("cannot be an action"));
    EXPECT_THAT(error_in("[actions.torch]\nkey = 'J'"),
                HasSubstr("takes 'name', 'keys' and 'pad'"));
    EXPECT_THAT(error_in("[actions]\ntorch = 'J'"), HasSubstr("[actions.torch]"));
    EXPECT_THAT(error_in("[actions.torch]\nkeys = 'Escape'"), HasSubstr("reserved"));
    EXPECT_THAT(error_in("[keys]\ntorch = 'J'"), HasSubstr("[actions.torch]"));
    std::string many;
    for (std::size_t i = 0; i <= most_own_actions; ++i)
        many += "[actions.a" + std::to_string(i) + "]\nkeys = ''\n";
    EXPECT_THAT(error_in(many), HasSubstr("remove 'a32'"));
}

using OwnScreen = Theatre;

TEST_F(OwnScreen, PausesTheGameReadsThePointerAndReturnsItsResult) {
    begin_with(R"(murk.flags.got = murk.screen {
        tick = function()
            local x, y = murk.pointer()
            return murk.pressed("click") and 1000 * x + y
        end,
        draw = function() murk.text("Keypad", 10, 10) end })");
    EXPECT_TRUE(shows("Keypad"));
    EXPECT_TRUE(session->interface().wants_pointer());
    const std::uint64_t ticks = world().ticks;
    play("30 forward\n1 pointer=12,34");
    EXPECT_EQ(world().ticks, ticks);
    play("1 click\n1");
    EXPECT_EQ(flag("got"), "12034");
    EXPECT_FALSE(shows("Keypad"));
    EXPECT_TRUE(player_can_walk());
}

TEST_F(OwnScreen, CanLetTheGameGoOnAndRefuseCancel) {
    begin_with("murk.screen { pause = false, cancel = false }");
    const std::uint64_t ticks = world().ticks;
    EXPECT_FALSE(player_can_walk());
    EXPECT_EQ(world().ticks, ticks + 20);
    play("1 cancel pause\n10");
    EXPECT_EQ(screen(), "pause");
    EXPECT_EQ(world().ticks, ticks + 20);
    play("1 cancel pause\n1");
    EXPECT_EQ(screen(), "script");
}

TEST_F(OwnScreen, NeverTrapsThePlayer) {
    begin_with("murk.flags.got = tostring(murk.screen {} or nil)");
    play("5\n1 cancel pause\n1");
    EXPECT_EQ(flag("got"), "nil");
    EXPECT_TRUE(player_can_walk());

    for (const std::string broken :
         {"tick = function() error('no') end", "draw = function() murk.wait(1) end",
          "tick = function() while true do end end"}) {
        begin_with("murk.screen { cancel = false, " + broken + " } murk.flags.after = true");
        play("3");
        EXPECT_THAT(log(), HasSubstr("game.lua:1")) << broken;
        EXPECT_EQ(flag("after"), "true") << broken;
        EXPECT_TRUE(player_can_walk()) << broken;
    }

    script("till",
           "return { spawn = function() murk.screen { pause = false, cancel = false } end }");
    begin_with("local till = murk.spawn('till', murk.vec(5, 0, 5)) murk.wait(0.1) till:remove()");
    EXPECT_EQ(screen(), "script");
    play("10");
    EXPECT_EQ(screen(), "");
}

TEST_F(OwnScreen, CanBeTheTitle) {
    script("game", R"(return {
        title = function()
            murk.screen {
                tick = function()
                    if murk.pressed("left") then murk.menu("Options") end
                    if murk.pressed("right") then murk.menu("New game") end
                end,
                draw = function() murk.text(table.concat(murk.menu(), "/"), 0, 0) end }
        end,
        start = function() murk.flags.started = true end })");
    begin(true);
    EXPECT_TRUE(shows("game/Options/Quit"));
    play("1 confirm\n1 cancel pause\n1 left");
    EXPECT_EQ(screen(), "options");
    play("1 cancel\n1");
    EXPECT_EQ(screen(), "script");
    play("1 right\n1");
    EXPECT_EQ(flag("started"), "true");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(OwnScreen, AModelCoversTheAreaThatItsShapeGives) {
    // The lantern is a cube, whose long diagonal spans the square.
    const auto share_covered = [&](const std::string& turn) {
        begin_with("murk.screen { draw = function() murk.model('lantern', 5, 6, 200, {" + turn +
                   "}) end }");
        Frame frame;
        session->draw(1, frame);
        EXPECT_EQ(frame.quads.back().place, (Rect{5, 6, 200, 200}));
        const auto& texels = frame.quads.back().texture->texels;
        return 1 - static_cast<double>(std::ranges::count(texels, 0)) / (200 * 200);
    };
    EXPECT_NEAR(share_covered(""), 1.0 / 3, 0.01);
    EXPECT_NEAR(share_covered("roll = 30"), 1.0 / 3, 0.01);
    EXPECT_NEAR(share_covered("yaw = 45"), std::sqrt(2.0) / 3, 0.01);
    EXPECT_NEAR(share_covered("yaw = 45, pitch = 35.26"), std::sqrt(3.0) / 3, 0.01);
}

TEST_F(OwnScreen, SkippingStopsAtASceneThatForbidsIt) {
    begin_with(R"(murk.cutscene(function()
        murk.wait(20)
        murk.flags.part = murk.cutscene({ skip = false }, function(n) murk.flags.part = n murk.wait(5) return n + 1 end, 1)
        murk.wait(20)
        murk.flags.part = 3
    end))");
    play("5\n60 use\n5\n120 use");
    EXPECT_EQ(flag("part"), "1");
    EXPECT_FALSE(shows("skip"));
    play("200");
    EXPECT_EQ(flag("part"), "2");
    play("60 use");
    EXPECT_EQ(flag("part"), "3");
}

}  // namespace
}  // namespace murk::test
