// What Continue loads, and which autosaves are kept.
#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

class Continuing : public Theatre {
protected:
    Continuing() { folder.write("items.toml", "[herb]\n"); }

    SaveSlots& shelf() { return *session->interface().services.saves; }
    void ask_for(Request::Kind kind) {
        session->interface().request = {kind};
        play("1");
    }
    void autosave() {
        session->game().wants_autosave = true;
        play("10");
    }
    /// Plays for some seconds, and presses Continue if the player dies in them.
    bool dies_within(int seconds) {
        play(std::to_string(seconds * 60));
        if (screen() != "game_over") return false;
        play("60\n1 confirm\n1");
        return true;
    }
};

TEST_F(Continuing, AnAutosaveWaitsUntilPoisonCanBeSurvived) {
    begin_with("murk.set_stats { health = 6 } murk.player():poison(20) murk.save()");
    play("120");
    EXPECT_TRUE(shelf().slot(autosave_slot).empty());
    progress().character.poisoned = 60;
    play("1");
    EXPECT_FALSE(shelf().slot(autosave_slot).empty());
}

TEST_F(Continuing, ASaveWithDeadlyPoisonKillsOnlyOnce) {
    begin_with("murk.set_stats { health = 35 } murk.player():poison(90)");
    session->game().playthrough = shelf().save(1, session->snapshot(), {}).playthrough;
    ask_for(Request::Kind::Continue);
    EXPECT_TRUE(dies_within(40));
    EXPECT_FALSE(dies_within(40));
    EXPECT_EQ(health(), 50);
}

TEST_F(Continuing, ASaveThatKillsAtOnceGivesWayToAnEarlierOneOrToTheStart) {
    script("game", R"(return { tick = function()
        if murk.player().position.x > 5 and murk.time() > 1 then murk.set_stats { health = 0 } end
    end })");
    for (const bool has_earlier : {true, false}) {
        begin();
        put_player({-3, 0, 0});
        if (has_earlier) autosave();
        session->game().flags["later"] = true;
        put_player({9, 0, 0});
        autosave();
        ask_for(Request::Kind::Continue);
        EXPECT_TRUE(dies_within(5));
        EXPECT_TRUE(dies_within(5));
        EXPECT_TRUE(shows("survived"));
        EXPECT_FALSE(dies_within(5));
        EXPECT_EQ(feet().x, has_earlier ? -3 : 0);
        EXPECT_EQ(flag("later"), has_earlier ? "nil" : "true");
    }
}

TEST_F(Continuing, ADeathAfterAFairTryChangesNothing) {
    begin_with("murk.set_stats { health = 9 } murk.save()");
    for (int i = 0; i < 3; ++i) {
        ask_for(Request::Kind::Continue);
        EXPECT_EQ(health(), 9);
        play("1900");
        progress().character.health = 0;
        play("10");
    }
}

TEST_F(Continuing, NewGamesLeaveTheLongOneAndTheirOwnLastFewToBeChosen) {
    begin();
    play("900");
    session->game().flags["long"] = true;
    autosave();
    for (int game = 0; game < 9; ++game) {
        ask_for(Request::Kind::NewGame);
        for (int i = 0; i < 9; ++i) autosave();
    }
    ask_for(Request::Kind::NewGame);
    progress().character.health = 0;
    EXPECT_TRUE(dies_within(5));
    EXPECT_LT(session->game().ticks, 9) << "a game with no save of its own begins again";

    // The oldest is at the foot of the list, which is one step up from its head.
    ask_for(Request::Kind::ToTitle);
    play("1 back\n1\n1 confirm\n1");
    ASSERT_EQ(screen(), "load");
    play("1 forward\n1\n1 confirm\n1");
    EXPECT_EQ(flag("long"), "true");
}

}  // namespace
}  // namespace murk::test
