#include <gmock/gmock.h>

#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class StringTables : public testing::Test {
protected:
    StringTables() {
        GltfBuilder level;
        level.object("Floor").floor({-5, -5}, {5, 5});
        level.object("Sign").property("entity", "trigger").property("say", "Keep \"out\"");
        level.write(folder / "levels/main.glb");
        folder.write("game.toml", "language = 'de'\nplace = 'The yard'\ncredits = '# Music'");
        folder.write("items.toml", "[iron_key]\ndescription = 'Cold.'");
        folder.write("quests.toml", "[well]\nstages.ask = 'Ask about it.'");
        folder.write("scripts/game.lua", R"(-- murk.say("A comment")
            return { start = function()
                murk.find("Big Door")
                murk.choose('Two ' .. "halves\n\u{e9}", { "Yes", [[No way]] })
                murk.say("You have " .. 3)
            end })");
    }

    Outcome list() { return run_murk({"strings", (folder / "").string(), "--language", "de"}); }
    std::string table() { return read_text_file(folder / "strings/de.toml"); }

    ScratchFolder folder;
};

TEST_F(StringTables, ListWhatThePlayerReads) {
    const Outcome outcome = list();
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("game.lua:5: warning: text joined with .."));
    for (const std::string text :
         {"language_name", "Hold {use} to skip", "The yard", "Music", "Iron key", "Cold.",
          "Ask about it.", "Keep \\\"out\\\"", "Yes", "No way"}) {
        EXPECT_THAT(table(), HasSubstr("\n\"" + text + "\" = \"\"\n"));
    }
    EXPECT_THAT(table(), HasSubstr("\"Two halves\\né\""));
    for (const char* text : {"A comment", "Big Door", "\"You have \""})
        EXPECT_THAT(table(), Not(HasSubstr(text)));
}

TEST_F(StringTables, AreOnlyEverAddedTo) {
    const std::string mine = "# Mine\nYes = 'Ja'\n'Long gone' = 'Lange fort'";
    folder.write("strings/de.toml", mine);
    ASSERT_EQ(list().status, 0);
    const std::string once = table();
    EXPECT_THAT(once, testing::StartsWith(mine));
    EXPECT_THAT(once, HasSubstr("\n\"No way\" = \"\"\n"));
    ASSERT_EQ(list().status, 0);
    EXPECT_EQ(table(), once);

    folder.write("strings/de.toml", "Yes = Ja");
    EXPECT_THAT(list().err, HasSubstr("de.toml:1: error"));
    EXPECT_EQ(table(), "Yes = Ja");
}

TEST_F(StringTables, AreCheckedForPartsAndLetters) {
    folder.write("strings/de.toml",
                 "'{1} of {2}' = '{2} für {1}'\n'{1} left' = 'Noch {2}'\nYes = 'Да'");
    const Outcome outcome = run_murk({"check", (folder / "").string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, Not(HasSubstr("de.toml:1")));
    EXPECT_THAT(outcome.err, HasSubstr("de.toml:2: warning: the translation lacks {1}"));
    EXPECT_THAT(outcome.err, HasSubstr("de.toml:2: warning: the translation has {2}"));
    EXPECT_THAT(outcome.err, HasSubstr("de.toml:3: warning: the built-in font lacks Д а"));
}

}  // namespace
}  // namespace murk::test
