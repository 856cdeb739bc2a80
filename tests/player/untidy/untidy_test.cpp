#include <clocale>
#include <cstdlib>

#include "bake/bake_game.hpp"
#include "core/text.hpp"
#include "game/input/recording.hpp"
#include "player/options_file.hpp"
#include "player/session.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using Retype = std::function<std::string(const std::string&)>;

std::string replaced(const std::string& text, char old, std::string_view with) {
    std::string result;
    for (const char c : text) result += c == old ? with : std::string_view{&c, 1};
    return result;
}

/// Bakes and plays a game that has one of each kind of typed file, and sums up what came of it.
std::string outcome_of(const Retype& retype) {
    const ScratchFolder scratch;
    const Path folder = scratch / "game";  // its name is in the pack
    const Path fuzz = source_folder() / "fuzz";
    std::map<Path, std::string> files{
        {"game.toml", "title = \"Château\"\nfirst_level = \"hall\"\nplayer.walk_speed = 2.75\n"},
        {"quests.toml", "[well]\nname = \"Où?\"\nstages.ask = \"Là.\"\n"},
        {"strings/fr.toml", "\"Resume\" = \"Déjà\"\n"},
        {"scripts/game.lua",
         "-- café\nreturn { start = function()\n murk.flags.told = 1.5 .. ('%.1f'):format(2.5) .. "
         "tostring(tonumber('3,5')) .. 'é'\nend }\n"},
        {"options.txt", "format = 1\n# é\nlook.brightness = 1.3\n"},
        {"fonts/text.fnt", read_text_file(fuzz / "seeds/text.fnt")},
        {"scene.ma", read_text_file(fuzz / "seeds/scene.ma")},
        {"play.replay", read_text_file(fuzz / "seeds/play.replay")}};
    for (const char* name : {"items.toml", "actors.toml", "levels/hall.room", "levels/yard.gltf",
                             "models/puppet.gltf"})
        files[name] = read_text_file(fuzz / "sample" / name);
    for (const auto& [name, text] : files) scratch.write(folder / name, retype(text));
    std::filesystem::copy(source_folder() / "games/hollowmere/fonts/hand.png",
                          folder / "fonts/page.png");

    Problems problems;
    PackEntries entries = bake_game({folder}, problems).entries;
    const Content content{Pack{write_pack(entries), "game"}};
    Session session{content, {.level = "hall"}};
    for (const InputRun& stretch :
         parse_recording(read_text_file(folder / "play.replay"), "", problems)) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) session.tick(stretch.input);
    }
    entries.merge(bake_game({folder / "scene.ma"}, problems).entries);
    EXPECT_FALSE(problems.has_errors()) << describe_all(problems);

    std::string outcome =
        get_text(session.game().flags, "told") + " " + std::to_string(session.game().state_hash());
    for (const Assignment& option : OptionsFile{folder / "options.txt"}.preferences.chosen())
        outcome += " " + option.key + "=" + option.value;
    // Scripts are kept as they were typed.
    for (const auto& [name, bytes] : entries) {
        if (!name.starts_with("scripts/"))
            outcome += "\n" + name + " " + std::to_string(hash_bytes(bytes));
    }
    return outcome;
}

const Retype as_it_is = [](const std::string& text) { return text; };

TEST(TypedFiles, GiveTheSameGameHoweverTheyAreSaved) {
    const std::string expected = outcome_of(as_it_is);
    EXPECT_THAT(expected, testing::AllOf(testing::StartsWith("1.52.5nilé"),
                                         testing::HasSubstr("brightness=1.3")));
    const std::map<std::string, Retype> ways{
        {"Notepad",
         [](const std::string& text) { return "\xef\xbb\xbf" + replaced(text, '\n', "\r\n"); }},
        {"spaced", [](const std::string& text) { return replaced(text, '\n', " \t\n\t  "); }},
        {"UTF-16", [](const std::string& text) {
             std::string bytes = "\xff\xfe";
             for (std::string_view rest = text; !rest.empty();)
                 bytes += {char(take_character(rest)), '\0'};
             return bytes;
         }}};
    for (const auto& [name, retype] : ways) EXPECT_EQ(outcome_of(retype), expected) << name;
}

/// The bytes are Shift JIS for one letter, the second of them a backslash, and then Windows-1251.
TEST(TypedFiles, AnUnquotedTitleInAnyScriptIsAnErrorWithItsLine) {
    for (const std::string title : {"Été", "Ночь", "あめ", "ﻻ"}) {
        const ScratchFolder game;
        game.write("game.toml", "\ntitle = " + title + "\n");
        game.write("levels/yard.room", "camera 0 0 0 0 1 0 40 a\nspawn 0 0 0\n");
        Problems problems;
        problems.attempt([&] { bake_game({game.path()}, problems); });
        EXPECT_THAT(describe_all(problems), testing::ContainsRegex("game.toml:2: error: .*quot"));
    }
}

TEST(TypedFiles, MayHaveStrayBytesInCommentsAndAreToldOfAnyOthers) {
    struct Case {
        const char *file, *comment, *wrong;
    };
    for (const auto& [file, comment, wrong] : {
             Case{"game.toml", "# @", "title = \"@\""},
             {"game.toml", "# @", "title = '@'"},
             {"game.toml", "# @", "title = @"},
             {"items.toml", "# @", "['@']"},
             {"scripts/game.lua", "--[[@]] -- @", "print([[@]])"},
             {"scripts/game.lua", "-- @", "local @"},
             {"levels/hall.room", "bbox 0 0 0 1 1 1 // @", "entry @ 0 0 0"},
             {"play.replay", "1 wait # @", "1 @"},
         }) {
        const auto problems_in = [name = Path{file}](const std::string& text) {
            const ScratchFolder game;
            game.write("game.toml", "");
            game.write("levels/yard.room", "camera 0 0 0 0 1 0 40 a\nspawn 0 0 0\n");
            const Path path = game.write(name, replaced(text, '@', "\x83\x5c \xcf\xf0"));
            Problems problems;
            problems.attempt([&] {
                if (name == "play.replay") parse_recording(read_text_file(path), name, problems);
                bake_game({game.path()}, problems);
            });
            return describe_all(problems);
        };
        SCOPED_TRACE(wrong);
        EXPECT_THAT(problems_in(comment), testing::Not(testing::HasSubstr("error")));
        EXPECT_THAT(problems_in(std::string{comment} + "\n" + wrong + "\n"),
                    testing::HasSubstr(std::string{file} + ":2: error: this text is not UTF-8"));
    }
}

/// Murk never sets the locale, but a library that draws its window may.
TEST(TypedFiles, GiveTheSameGameUnderADecimalComma) {
    const ScratchFolder locales;
    const Path source = locales.write(
        "source",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    run_program("localedef", {"-c", "-i", source.string(), (locales / "comma").string()});
    const std::string expected = outcome_of(as_it_is);

    setenv("LOCPATH", locales.path().c_str(), 1);
    const bool is_set = std::setlocale(LC_NUMERIC, "comma") != nullptr;
    unsetenv("LOCPATH");
    if (!is_set) GTEST_SKIP() << "localedef could not make a locale";
    uselocale(LC_GLOBAL_LOCALE);
    EXPECT_EQ(std::to_string(0.5), "0,500000");
    EXPECT_EQ(outcome_of(as_it_is), expected);
    std::setlocale(LC_NUMERIC, "C");
}

}  // namespace
}  // namespace murk::test
