// What `murk check` finds that would otherwise be silently missing from a game.
#include "cli/release/small_game.hpp"
#include "core/format.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using Checking = SmallGameFolder;

TEST_F(Checking, AScriptThatCannotRunIsAnErrorWithItsLine) {
    put("levels/a.room", room + std::string{"entity marker m 1 0 1 script=placed\n"});
    put("scripts/placed.lua", "return {}");
    put("scripts/spawner.lua", "function later(at) murk.spawn('spawned', at) end");
    for (const auto& [name, source, expected] :
         {std::tuple{"game", "local game = {}\nfunction game.start() end\n-- The end.\n",
                     ":2: error: this script must end"},
          {"game", "\nmath.randomseed(os.time())\nreturn {}",
           ":2: error: attempt to index a nil value (global 'os')"},
          {"game", "return { start = 3 }", ":1: error: the hook 'start' must be a function"},
          {"Game", "return {}", ": error: its hooks would never run; rename it to game.lua"},
          {"library", "\n\nrequire 'spawnr'", ":3: error: nothing in scripts/ is called 'spawnr'"},
          {"library", "while true do end", ":1: error: "},
          {"spawned", "", ":1: error: this script must end"},
          {"marker", "return 1", ":1: error: this script must end"},
          {"placed", "local placed = {}", ":1: error: this script must end"}}) {
        const Path file = game / "scripts" / (name + std::string{".lua"});
        put(file, source);
        for (const Outcome& outcome : {check(), build(game)}) {
            EXPECT_EQ(outcome.status, 1) << source;
            EXPECT_THAT(outcome.err, testing::StartsWith(file.string() + expected));
        }
        std::filesystem::remove(file);
    }
    EXPECT_FALSE(exists(built));
}

TEST_F(Checking, SoundScriptsPassAndNoHookRuns) {
    put("scripts/globals.lua", "function helper() end");
    put("scripts/Game.lua", "return { helper = function() end }");
    put("scripts/top.lua", "require('Game')\nassert(murk.find('start'))\nmurk.flags.read = true");
    put("levels/a.room", room + std::string{"entity imp i 1 0 1\n"});
    put("scripts/imp.lua", "return { spawn = function() error('ran') end }");
    const Outcome outcome = check();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Checking, WarnsOfAScriptThatHidesABuiltInKind) {
    put("levels/a.room", room + std::string{"entity door d 1 0 1\n"});
    put("scripts/Door.lua", "return {}");
    EXPECT_THAT(check().err, testing::HasSubstr("Door.lua: warning: this takes the place of"));
}

TEST_F(Checking, NamesEachFileThatCannotBeUsed) {
    link("sounds/gone", root / "nowhere");
    link("sounds/up", "..");
    put("script/a.lua", "");
    std::map<Path, std::string> expected{
        {"sounds/gone", "it is a link to '"},
        {"sounds/up", "it is a link to a folder that it is itself inside"},
        {"script", "Murk reads no folder of this name; did you mean 'scripts'?"}};
    for (const auto& [file, cause] :
         {std::pair{"sounds/deep/wind.aiff", "sounds/ takes only"},
          {"models/elf.max", "models/ takes only"},
          {"models/elf.toml", "no asset beside it has its name"},
          {"levels/door.lua", "this kind of file belongs in scripts/"},
          {"scripts/game.lua.txt", "its name ends in .txt; rename it to game.lua"},
          {"strings/de.po", "a translation is a .toml file"},
          {"Game.lua", "this kind of file belongs in scripts/"},
          {"item.toml", "Murk reads no file of this name; did you mean 'items.toml'?"},
          {"quests.toml.txt", "Murk reads no file of this name; did you mean 'quests.toml'?"},
          {"enemies.toml", "the TOML files that Murk reads here are"}}) {
        put(file, "x");
        expected[file] = cause;
    }
    const Outcome outcome = check();
    EXPECT_EQ(outcome.status, 0);
    for (const auto& [file, cause] : expected)
        EXPECT_THAT(outcome.err,
                    testing::HasSubstr((game / file).string() + ": warning: not used: " + cause));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), expected.size()) << outcome.err;
}

TEST_F(Checking, SaysWhyAGameHasNoLevel) {
    put("items.toml", "");
    std::filesystem::rename(game / "levels", game / "level");
    const Outcome outcome = check();
    EXPECT_THAT(outcome.err, testing::HasSubstr("did you mean 'levels'?"));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 2) << outcome.err;
}

TEST_F(Checking, PassesOverLitterAndWhatOtherAssetsUse) {
    for (const char* file :
         {"levels/a.blend1",    "levels/a.room~",     "levels/blendcache_a/c.bphys",
          "levels/normals.png", "scripts/.a.lua.swp", "scripts/#a.lua#",
          "sounds/Thumbs.db",   "sounds/._wind.wav",  "fonts/OFL.txt",
          "models/LICENSE",     "replays/walk.route", "a.blend",
          "cover.png",          "README.md",          "game.x86_64",
          "stylua.toml",        "modules/notes.py",   "source/art.psd",
          "Items.toml",         "Scripts/game.lua"})
        put(file, Path{file}.extension() == ".lua" ? "return {}" : "");
    put("models/hound.md2", sample("models/hound.md2"));
    put("models/hound.skin", sample("models/hound.pcx"));
    put("models/hound.toml", "skin = 'hound.skin'");
    for (int i = 0; i < 2; ++i) EXPECT_EQ(check().err, "");
}

TEST_F(Checking, FindsNamesWithEitherFormOfAnAccent) {
    const std::pair<std::string, std::string> forms[] = {{"for\u00eat", "fore\u0302t"},
                                                         {"fore\u0302t", "for\u00eat"},
                                                         {"fore\u0302t", "fore\u0302t"}};
    for (const auto& [typed, file] : forms) {
        const std::string quoted = "'" + typed + "'";
        std::filesystem::remove_all(game);
        put("game.toml",
            format_text("first_level = {0}\nlanguage = {0}\nlevels.{0}.sound.ambience = {0}",
                        quoted));
        put("sounds/" + file + ".ogg", sample("sounds/hit.ogg"));
        put("strings/" + file + ".toml", "");
        put("levels/" + file + ".pcx", sample("models/hound.pcx"));
        put("levels/a.room", format_text("{0}bg c {1}\nexit 5 0 5 {1}", room, typed));
        GltfBuilder level;
        level.object("Floor").floor({-5, -5}, {5, 5});
        level.object(file).property("entity", "sound").property("sound", typed);
        level.write(game / "levels" / (file + ".glb"));
        put("scripts/game.lua",
            "murk.sound(" + quoted + ")\nassert(murk.find(murk.level()))\nreturn {}");
        const Outcome outcome =
            murk({"replay", game.string(), scratch.write("in", "2").string(), "--level", typed});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, testing::StartsWith("played 2 ticks, ending in for\u00eat"));
    }
}

TEST_F(Checking, FollowsLinkedSubfoldersOnceEach) {
    put("game.toml", "sound.ambience = 'wind'");
    scratch.write("library/weather/wind.ogg", sample("sounds/hit.ogg"));
    link("sounds/library", root / "library");
    link("sounds/again", root / "library/weather");
    link("sounds/library/weather/round", root / "library");
    const Outcome outcome = check();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Checking, GivesAModelsSizeInMetres) {
    GltfBuilder crate;
    crate.object("Crate").box({}, {100, 200, 50});
    crate.write(game / "models/crate.glb");
    put("models/crate.toml", "scale = 0.01");
    EXPECT_THAT(check().out,
                testing::HasSubstr("1 x 2 x 0.5 m (100 x 200 x 50 in the file's units)"));

    put("models/chest.md2", sample("models/hound.md2"));
    put("models/chest.pcx", sample("models/hound.pcx"));
    const Outcome bare = murk({"check", (game / "models/chest.md2").string(), "--json"});
    EXPECT_EQ(nlohmann::json::parse(bare.out)["assets"].at(0)["scale"], 1.0 / 32);
    EXPECT_EQ(bare.err, "") << "it is no entity";
}

TEST_F(Checking, GivesNoAdviceAboutBonesThatIsFalse) {
    const Path file =
        scratch.write("rig.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "hips", "children": [1]}, {"name": "chest"}], "skins": [{"joints": [0, 1]}]})");
    EXPECT_THAT(murk({"check", file.string()}).err,
                testing::Not(testing::HasSubstr("like an entity")));

    put("models/rig.gltf", read_text_file(file));
    put("scripts/top.lua", "murk.spawn('prop', murk.vec(0, 0, 0), { model = 'rig' }):hold('x')");
    EXPECT_THAT(check().err, testing::HasSubstr("choose from 'hips', 'chest'"));
}

}  // namespace
}  // namespace murk::test
