#include "player/session.hpp"

#include "playground/playground.hpp"

namespace murk::test {
namespace {

class Sessions : public testing::Test, protected GameFolder {
protected:
    Sessions() {
        level.object("Floor").floor({-30, -30}, {30, 30});
        level.object("Start").property("entity", "spawn");
        level.object("Hermit")
            .at({0, 0, -1.5f})
            .property("entity", "npc")
            .property("say", "Mind the %s {} step.");
    }

    void begin(const Start& start = {}) { session.emplace(content.emplace(bake()), start); }
    void play(std::string_view lines) {
        for_each_tick(lines, [&](const TickInput& input) { session->tick(input); });
    }
    [[nodiscard]] Interface& interface() { return session->interface(); }
    [[nodiscard]] Vec3 feet() const { return session->game().status().position; }

    std::optional<Content> content;
    std::optional<Session> session;
};

TEST_F(Sessions, AGameFolderStartsAtItsTitleUnlessALevelIsNamed) {
    begin();
    play("30 left");
    EXPECT_TRUE(interface().at_title());
    EXPECT_EQ(feet().x, 0);
    play("1 confirm\n30 left");
    EXPECT_FALSE(interface().at_title());
    EXPECT_LT(feet().x, -1);

    session.emplace(*content, Start{"main"});
    EXPECT_FALSE(interface().at_title());
}

TEST_F(Sessions, PausingStopsTheWorldAndOneEscapeResumes) {
    begin({"main"});
    play("5\n1 jump\n5");
    const std::uint64_t in_the_air = session->game().state_hash();
    play("1 pause cancel\n100 left");
    EXPECT_EQ(session->game().state_hash(), in_the_air);
    play("1 pause cancel\n1");
    EXPECT_FALSE(interface().is_paused());
    EXPECT_NE(session->game().state_hash(), in_the_air);
}

TEST_F(Sessions, ThePauseMenuLeadsToTheTitleAndANewGameStartsAfresh) {
    begin({"main"});
    play("60 left\n1 pause\n1 move=0,1\n1\n1 forward\n1 use\n1\n1 use\n1");
    EXPECT_EQ(interface().screen()->name(), "pause") << "the warning's first answer is no";
    play("1 use\n1 back\n1 use");
    EXPECT_TRUE(interface().at_title());
    play("1 confirm\n1");
    EXPECT_EQ(feet().x, 0);
    play("1 pause\n1 forward\n1 confirm\n1 back");
    EXPECT_FALSE(session->wants_to_quit());
    play("1 confirm");
    EXPECT_TRUE(session->wants_to_quit());
}

TEST_F(Sessions, TheMousePicksOnlyWhatItIsOver) {
    begin();
    play("1 click pointer=5,5\n1");
    EXPECT_TRUE(interface().at_title());
    play("1 click pointer=160,198");
    EXPECT_TRUE(session->wants_to_quit());
    play("1\n1 click pointer=160,170");
    EXPECT_FALSE(interface().at_title());
}

TEST_F(Sessions, TalkingHoldsThePlayerAndTheKeyThatEndsItDoesNotStartItAgain) {
    begin({"main"});
    play("5\n1 use\n60 back");
    EXPECT_TRUE(interface().dialogue().is_open());
    EXPECT_EQ(feet().z, 0);
    play("10 use");
    EXPECT_FALSE(interface().dialogue().is_open());
}

}  // namespace
}  // namespace murk::test
