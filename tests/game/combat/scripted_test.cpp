#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class ScriptedCombat : public Theatre {
protected:
    ScriptedCombat() {
        folder.write("items.toml", "[axe]\ndamage = 10\n");
        folder.write("actors.toml", "[player]\nitems.axe = 1\nequipped = ['axe']\n");
    }
};

TEST_F(ScriptedCombat, HooksChangeAndCancelBlowsAndABarrelBreaks) {
    level.object("Barrel").box({-0.4f, 0, -1.8f}, {0.4f, 1, -1}).property("entity", "barrel");
    script("game", R"(return { blow = function(blow)
        murk.flags.seen = blow.kind .. " " .. blow.weapon .. " " .. blow.target.name
        return blow.damage * 2
    end })");
    script("barrel", R"(return {
        spawn = function(self) self:set_health(30) end,
        hurt = function(self, blow)
            self.data.blows = (self.data.blows or 0) + 1
            if self.data.blows == 1 then return false end
            if blow.source == murk.player() then return blow.damage + 1 end
        end,
        tick = function(self) murk.flags.left = self:health() end,
        die = function(self) murk.flags.broken = true self:remove() end })");
    begin();
    play("1 attack\n119");
    EXPECT_EQ(flag("left"), "30");
    EXPECT_EQ(flag("seen"), "strike axe Barrel");
    play("1 attack\n119");
    EXPECT_EQ(flag("left"), "9");
    play("1 attack\n119");
    EXPECT_EQ(flag("broken"), "true");
    EXPECT_EQ(log(), "");
}

TEST_F(ScriptedCombat, TheDieHookCanSaveThePlayerEachTime) {
    script("game", R"(return {
        start = function() murk.player():hurt(500) end,
        die = function()
            murk.flags.deaths = (murk.flags.deaths or 0) + 1
            murk.player():heal(40)
            if murk.flags.deaths == 1 then murk.player():hurt(500, { direct = true }) end
        end })");
    begin();
    play("300");
    EXPECT_EQ(flag("deaths"), "2");
    EXPECT_EQ(health(), 40);
    EXPECT_TRUE(player_can_walk());
}

TEST_F(ScriptedCombat, StatsAreSetAndExperienceBringsLevels) {
    script("game", R"(return {
        start = function() murk.set_stats { max_health = 60, strength = 5, experience = 50 } end,
        level_up = function(level)
            local stats = murk.stats()
            murk.flags.told = level .. " " .. stats.health .. " " .. stats.strength
        end })");
    begin();
    play("2");
    EXPECT_EQ(flag("told"), "2 70 15");
}

TEST_F(ScriptedCombat, ATrapShootsButNotInACutscene) {
    begin_with(R"(
        local function trap()
            murk.shoot(murk.vec(4, 1, 0), murk.vec(0, 1, 0), { damage = 8 })
            murk.wait(1)
        end
        murk.cutscene(trap)
        trap())");
    play("60");
    EXPECT_EQ(health(), 100);
    play("120");
    EXPECT_EQ(health(), 92);
    EXPECT_EQ(log(), "");
}

TEST_F(ScriptedCombat, AFightSavedAndLoadedAtEveryTickEndsTheSame) {
    folder.write("items.toml",
                 "[axe]\ndamage = 10\n"
                 "[sting]\nslot = 'spell'\neffect = 'venom'\npoison = 2\nmagic_cost = 3\n");
    folder.write("actors.toml",
                 "[player]\nitems = { axe = 1, sting = 1 }\nequipped = ['axe', 'sting']\n");
    puppet("elf", 2).property("script", "foe");
    script("foe", R"(return {
        spawn = function(self) self:set_health(90) end,
        tick = function(self) murk.flags.left = self:health() end,
        hurt = function(self)
            murk.shoot(self.position + murk.vec(0, 1, 0), murk.player(), { source = self })
        end })");
    const auto outcome = [&](bool reloads) {
        begin();
        for_each_tick("5\n1 attack\n40\n1 attack\n50\n1 magic\n100", [&](const TickInput& input) {
            session->tick(input);
            if (reloads) session->restore(session->snapshot());
        });
        return std::tuple{flag("left"), health(), session->game().state_hash()};
    };
    EXPECT_EQ(outcome(true), outcome(false));
    EXPECT_LT(std::stof(flag("left")), 70);
    EXPECT_LT(health(), 100);
}

TEST_F(ScriptedCombat, MistakesSayWhatToDo) {
    puppet("elf");
    begin_with("murk.find('elf'):hurt(1)");
    EXPECT_THAT(log(), HasSubstr("'elf' has no health; give it some with set_health"));
    begin_with("murk.set_stats { health = 5, strenght = 1 }");
    EXPECT_THAT(log(), HasSubstr("did you mean 'strength'"));
    EXPECT_EQ(health(), 100);
}

TEST_F(ScriptedCombat, GameOverWaitsForACutsceneAndForDialogue) {
    script("game", R"(return {
        start = function() murk.player():hurt(1000) end,
        die = function()
            murk.cutscene(function() murk.wait(5) end)
            murk.say("So ends it.")
        end })");
    begin();
    play("400");
    EXPECT_EQ(screen(), "");
    EXPECT_TRUE(shows("So ends it."));
    play("1 confirm\n3");
    EXPECT_EQ(screen(), "game_over");
}

TEST_F(ScriptedCombat, NothingBehindTheTitleHurtsThePlayerOrMovesTheGameOn) {
    add_cellar();
    level.object("Chest").at({0, 0, -3}).property("entity", "chest");
    level.object("Way").at({5, 0, 0}).property("entity", "exit").property("level", "cellar");
    for (const std::string activity :
         {"murk.player():hurt(1000)", "murk.player():poison(99)", "murk.player():set_health(0)",
          "murk.set_stats({ health = 0 })", "murk.travel('cellar')", "murk.find('Way'):use()",
          "murk.shoot(murk.vec(0, 1, -2), murk.vec(0, 1, 0), { damage = 1000 })",
          "murk.player().position = murk.vec(5, 0, 0)", "murk.find('Chest'):use()",
          "murk.player().position = murk.vec(0, 30, 0)", "murk.ending('No.')"}) {
        script("game", "return { title = function() murk.wait() " + activity + " end }");
        begin(true);
        play("170");
        EXPECT_EQ(screen(), "title") << activity;
        EXPECT_EQ(health(), 100) << activity;
        EXPECT_EQ(world().level->name, "main") << activity;
    }
}

}  // namespace
}  // namespace murk::test
