#include "theatre/theatre.hpp"
#include "ui/story/screens.hpp"

namespace murk::test {
namespace {

class Plot : public Theatre {
protected:
    Plot() {
        folder.write("quests.toml", R"([well]
            name = "The dry well"
            stages.ask = "Ask Ilse."
            stages.descend = "Ride the cart."
            outcome = "Water again.")");
    }
};

TEST_F(Plot, QuestsNeverGoBack) {
    begin_with(R"(
        assert(murk.quest("well") == nil)
        assert(murk.advance_quest("well", "ask") and murk.advance_quest("well", "descend"))
        assert(not murk.advance_quest("well", "ask"))
        assert(murk.quest("well") == "descend" and not select(2, murk.quest("well")))
        assert(murk.finish_quest("well") and not murk.finish_quest("well"))
        assert(select(2, murk.quest("well")))
        murk.advance_quest("well", "decend"))");
    EXPECT_THAT(log(), AllOf(HasSubstr("game.lua:8:"), HasSubstr("did you mean 'descend'")));
}

TEST_F(Plot, QuestNewsWaitsForTheEndOfTheDialogue) {
    begin_with("murk.advance_quest('well', 'ask') murk.say('Go.')");
    play("30");
    EXPECT_FALSE(shows("New quest"));
    play("570\n1 confirm\n2");
    EXPECT_TRUE(shows("New quest: The dry well"));
}

TEST_F(Plot, QuestStagesMustHaveNames) {
    folder.write("quests.toml", "[well]\nname = 'Well'\nstages = ['Ask.', 'Go.']\n");
    EXPECT_THAT([&] { (void)bake(); }, testing::ThrowsMessage<std::exception>(AllOf(
                                           HasSubstr("quests.toml:3"), HasSubstr("stages.ask"))));
}

TEST_F(Plot, ChoicesLeftOutKeepTheOthersNumbers) {
    begin_with(
        "murk.flags.answer = murk.choose('?', { false, 'Two', murk.flags.unset and 'Three', 'Four' "
        "})");
    play("30\n1 back\n1 confirm\n2");
    EXPECT_EQ(flag("answer"), "4");
}

TEST_F(Plot, ASkippedSceneLeavesTheSameAsAWatchedOne) {
    puppet("elf", 4);
    add_cellar();
    const std::string scene = R"(murk.cutscene(function()
        local elf = murk.find("elf")
        murk.wait(2)
        murk.say("Follow me.")
        elf:walk_to(murk.vec(9, 0, -9))
        murk.flags.elf = elf.position.x
        murk.flags.luck = math.random(1000000)
        murk.travel("cellar", "stairs")
        murk.player():walk_to(murk.vec(2, 0, 3))
        murk.flags.done = true
    end))";
    begin_with(scene);
    play("200\n1 confirm\n1200");
    ASSERT_EQ(flag("done"), "true");
    const Properties watched = session->game().flags;
    const Vec3 stood = feet();

    begin_with(scene);
    play("40");
    EXPECT_TRUE(shows("to skip"));
    play("45 use\n2");
    EXPECT_EQ(session->game().flags, watched);
    play("30");
    EXPECT_EQ(feet(), stood);
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Plot, SkippingStopsAtAQuestionAndGivesUpOnAnEndlessScene) {
    begin_with(R"(murk.cutscene(function()
        murk.say("One.") murk.say("Two.") murk.wait(30)
        murk.flags.answer = murk.choose("Well?", { "Yes", "No" })
        while true do murk.wait(1) murk.flags.time = murk.time() end
    end))");
    play("5\n60 use");
    EXPECT_TRUE(session->interface().dialogue().is_asking());
    play("1 back\n1 confirm\n5\n45 use\n100");
    EXPECT_EQ(flag("answer"), "2");
    const double stopped_at = std::stod(flag("time"));
    EXPECT_GT(stopped_at, 600);
    play("120");
    EXPECT_NEAR(std::stod(flag("time")), stopped_at + 2, 0.01);
}

TEST_F(Plot, TheEndingRollsTheCreditsAndReturnsToTheTitle) {
    game_toml = "credits = '''\n# Music\nAda\n'''";
    begin_with("murk.wait() murk.ending('So it ended.', { music = 'bell' })");
    play("130");
    EXPECT_TRUE(session->game().ended);
    EXPECT_EQ(session->game().settings().sound.music, "bell");
    EXPECT_TRUE(shows("So it ended."));
    play("1 confirm\n600");
    EXPECT_EQ(screen(), "credits");
    EXPECT_TRUE(shows("Music Ada"));
    play("900");
    EXPECT_EQ(screen(), "title");
    EXPECT_FALSE(session->game().ended);
}

TEST_F(Plot, EverythingShownIsTranslated) {
    std::string table;
    for (const char* text : {"New game", "Resume", "Journal", "Ferryman", "Cross?", "Pay", "Talk",
                             "Oil", "The dry well", "Ask Ilse.", "What to do next", "Cave"}) {
        std::string backwards{text};
        std::ranges::reverse(backwards);
        table += std::string{"'"} + text + "' = '" + backwards + "'\n";
    }
    folder.write("strings/xx.toml", table + "'{1} has {2}' = '{2} sah {1}'");
    game_toml = "language = 'xx'\nplace = 'Cave'";
    puppet("elf").property("say", "Hello.");
    script("game", R"(return {
        draw = function() murk.text("Oil", 0, 0) end,
        start = function()
            murk.choose("Cross?", { "Pay" }, "Ferryman")
            murk.flags.said = murk.translate("{1} has {2}", "Ferryman", 3)
            murk.advance_quest("well", "ask")
        end })");
    begin(true);
    EXPECT_TRUE(shows("emag weN"));
    play("1 confirm\n60");
    for (const char* text : {"?ssorC", "yaP", "namyrreF", "liO"}) EXPECT_TRUE(shows(text)) << text;
    play("1 confirm\n5");
    EXPECT_EQ(flag("said"), "3 sah namyrreF");
    for (const char* text : {"klaT", "llew yrd ehT"}) EXPECT_TRUE(shows(text)) << text;
    play("1 map\n1");
    EXPECT_TRUE(shows("evaC"));
    play("1 cancel\n1\n1 pause\n1");
    EXPECT_TRUE(shows("emuseR"));
    session->interface().open(journal_screen(session->interface()));
    for (const char* text : {".eslI ksA", "txen od ot tahW"}) EXPECT_TRUE(shows(text)) << text;
}

TEST_F(Plot, SkippingStopsWhereASceneReadsTheInput) {
    begin_with(R"(murk.cutscene(function()
        murk.wait(30)
        repeat murk.wait() murk.flags.time = murk.time() until murk.pressed("jump")
        murk.flags.jumped = true
    end))");
    play("5\n50 use");
    EXPECT_NEAR(std::stod(flag("time")), 30.1, 0.1);
    play("1\n120 use");
    EXPECT_NEAR(std::stod(flag("time")), 32.1, 0.1);
    EXPECT_FALSE(shows("to skip"));
    play("1 jump");
    EXPECT_EQ(flag("jumped"), "true");
}

TEST_F(Plot, SkippingStopsWhereASceneWaitsOnAHookThatReadsTheInput) {
    script("game", R"(return {
        tick = function()
            murk.flags.time = murk.time()
            if murk.pressed("jump") then murk.flags.jumped = true end
        end,
        start = function() murk.cutscene(function()
            for _ = 1, 600 do murk.wait() end
            murk.wait(10)
            while not murk.flags.jumped do
                murk.wait(0.25)
                murk.wait(0.25)
            end
        end) end })");
    begin();
    play("5\n60 use");
    EXPECT_NEAR(std::stod(flag("time")), 22.7, 0.5);
}

}  // namespace
}  // namespace murk::test
