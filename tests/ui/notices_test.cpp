#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Captions : public Theatre {
protected:
    /// Plays for 20 seconds, and returns how many of them each word was on screen for.
    std::map<std::string, double> seconds_shown(const std::vector<std::string>& words) {
        std::map<std::string, double> seconds;
        for (int step = 0; step < 80; ++step, play("15")) {
            int at_once = 0;
            for (const std::string& word : words) {
                const bool is_shown = shows(word);
                seconds[word] += is_shown ? 0.25 : 0;
                at_once += is_shown ? 1 : 0;
            }
            EXPECT_LE(at_once, 2);
        }
        return seconds;
    }
};

TEST_F(Captions, OfOneTickShowTwoAtATimeAndNoneIsLost) {
    begin_with(R"(
        for _, word in ipairs { "Apple", "Bread", "Cheese", "Dates", "Eggs" } do murk.caption(word) end
        murk.wait(2) murk.caption("Figs"))");
    for (const auto& [word, seconds] :
         seconds_shown({"Apple", "Bread", "Cheese", "Dates", "Eggs", "Figs"}))
        EXPECT_GE(seconds, 1.25) << word;
    EXPECT_FALSE(shows("Eggs"));
}

TEST_F(Captions, ThatTheDialogueBoxHidesAreShownAfterIt) {
    begin_with("murk.caption('Apple') murk.say('Well?')");
    play("600\n1 use\n30");
    EXPECT_TRUE(shows("Apple"));
}

TEST_F(Captions, ThatChangeInEveryTickLeaveNoBacklog) {
    begin_with("for i = 1, 60 do murk.caption('Count' .. i) murk.wait() end murk.caption('')");
    play("41");
    EXPECT_TRUE(shows("Count42"));
    play("25");
    EXPECT_FALSE(shows("Count"));
}

}  // namespace
}  // namespace murk::test
