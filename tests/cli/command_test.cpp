#include "import/image/image.hpp"
#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Commands : public testing::Test {
protected:
    Commands() {
        gltf.object("Floor").paint({0, 1, 0}).floor({-20, -20}, {20, 20});
        gltf.object("Post").paint({1, 0, 0}).box({-0.5f, 0, -10.5f}, {0.5f, 3, -9.5f});
        gltf.object("Start").at({0, 0, 2}).property("entity", "spawn");
        gltf.object("Eye").at({0, 1, 0}).camera(90);
        level = gltf.write(folder / "mi nível/ça va.glb").string();
    }

    [[nodiscard]] std::string at(const char* name) const { return (folder / name).string(); }

    Image shot(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"shot", level, "-o", at("shot.png")});
        const Outcome outcome = run_murk(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read_image(at("shot.png"));
    }

    ScratchFolder folder;
    GltfBuilder gltf;
    std::string level;
};

bool is_red(const Image& image, int x, int y) {
    const Rgba8 pixel = image.pixels[y * image.width + x];
    return pixel.r > 200 && pixel.g < 40;
}

TEST_F(Commands, HelpIsFineAndBadUsageIsTwo) {
    for (const char* command :
         {"new", "run", "build", "check", "shot", "replay", "probe", "strings", "import"}) {
        const Outcome help = run_murk({command, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr(std::string{"Example: murk "} + command));
        EXPECT_EQ(run_murk({command}).status, 2);
    }
    EXPECT_EQ(run_murk({}).status, 2);
    EXPECT_THAT(run_murk({"biuld"}).err, HasSubstr("did you mean 'build'?"));
    for (const char* flag : {"--eye=1,2", "--set=look.dihter=true", "--set=look.snap", "--stage=tv",
                             "--fov=0", "--fov=nan", "--nope"}) {
        EXPECT_EQ(run_murk({"shot", level, "-o", at("a.png"), flag}).status, 2) << flag;
    }
}

TEST_F(Commands, CheckListsWhatWasAuthored) {
    const Outcome outcome = run_murk({"check", level, "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const json asset = json::parse(outcome.out)["assets"].at(0);
    EXPECT_EQ(asset["triangles"], 14);
    EXPECT_EQ(asset["bounds"], json::parse(R"({"min": [-20, 0, -20], "max": [20, 3, 20]})"));
    EXPECT_EQ(asset["entities"],
              json::parse(R"([{"kind": "spawn", "name": "Start", "pos": [0, 0, 2]}])"));
    const std::vector<float> matrix = asset["cameras"].at(0)["view_projection"];
    const auto clip = [&](int row) {
        return matrix[row] * 2 + matrix[4 + row] * 3 + matrix[8 + row] * -4 + matrix[12 + row];
    };
    EXPECT_NEAR(clip(0) / clip(3), 0.5 * 3 / 4, 1e-5);
    EXPECT_NEAR(clip(1) / clip(3), 0.5, 1e-5);
}

TEST_F(Commands, EveryCorpusSceneGivesItsFigures) {
    SKIP_WITHOUT_CORPUS();
    const json expected = json::parse(read_text_file(corpus_folder() / "expected.json"));
    ASSERT_FALSE(expected.at("gltf").empty());
    for (const auto& [name, figures] : expected["gltf"].items()) {
        const Outcome outcome = run_murk({"check", (corpus_folder() / name).string(), "--json"});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(json::parse(outcome.out)["assets"].at(0)["triangles"], figures["triangles"])
            << name;
    }
}

TEST_F(Commands, ShotLooksWhereItIsTold) {
    EXPECT_EQ(shot({}).width, 960);
    const Image ahead = shot({"--stage", "scene", "--eye", "0,1.5,0", "--look", "0,0"});
    EXPECT_EQ(ahead.width, 320);
    // Half a metre at 9.5, with a focal length of 120 / tan 30, is 10.9 pixels.
    EXPECT_TRUE(is_red(ahead, 150, 120) && is_red(ahead, 169, 120));
    EXPECT_FALSE(is_red(ahead, 148, 120) || is_red(ahead, 171, 120));
    EXPECT_TRUE(
        is_red(shot({"--stage", "scene", "--eye", "-10,1.5,-10", "--look", "-90,0"}), 160, 120));
    EXPECT_TRUE(is_red(shot({"--stage", "scene", "--player=5,0,-10", "--yaw=90"}), 160, 120));
    // The post reaches 6.3 pixels from the middle for this camera, and 9 for the player.
    const Image from_camera = shot({"--stage", "scene", "--camera", "Eye"});
    EXPECT_TRUE(is_red(from_camera, 155, 120));
    EXPECT_FALSE(is_red(from_camera, 152, 120));
    const Image blurred = shot({"--stage", "composite", "--camera", "Eye"});
    EXPECT_TRUE(is_red(blurred, 160, 120));
    EXPECT_FALSE(is_red(blurred, 150, 120));

    const Image bare = shot({"--stage=scene", "--look=0,80", "--set", "look.sky=false", "--set",
                             "look.background=#ff00ff"});
    EXPECT_THAT(bare.pixels, testing::Each(Rgba8{255, 0, 255}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{Path{level}.parent_path()}, {}), 1);
}

TEST_F(Commands, ABuiltGameNeedsNoOtherFileAndPlaysAsMurkDoes) {
    const std::string inputs =
        folder.write("walk.replay", "60 forward\n30 left run look=1.5,0\n1 jump\n20\n").string();
    ASSERT_EQ(run_murk({"replay", level, inputs, "--trace", at("murk.jsonl")}).status, 0);
    ASSERT_EQ(run_murk({"build", level, "-o", at("game")}).status, 0);
    ASSERT_EQ(run_murk({"build", level, "-o", at("again")}).status, 0);
    EXPECT_TRUE(read_file(at("game")) == read_file(at("again")));

    std::filesystem::remove(level);
    const Outcome played = run_program(at("game"), {"--replay", inputs, "--trace", at("game.jsonl"),
                                                    "--shots", at("shots"), "--every", "50"});
    ASSERT_EQ(played.status, 0) << played.err;
    const std::vector<json> trace = read_trace(at("game.jsonl"));
    EXPECT_EQ(trace, read_trace(at("murk.jsonl")));
    ASSERT_EQ(trace.size(), 111);
    EXPECT_NEAR(trace[59]["pos"][2], -1, 0.1);
    EXPECT_EQ(trace[89]["yaw"], 45);
    EXPECT_EQ(trace[100]["grounded"], false);
    EXPECT_NE(trace[10]["hash"], trace[11]["hash"]);
    EXPECT_EQ(read_image(at("shots/000100.png")).height, 720);
}

TEST_F(Commands, ATraceNeverOverwritesItsRecording) {
    const std::string inputs = folder.write("walk.replay", "5").string();
    EXPECT_EQ(run_murk({"replay", level, inputs, "--trace", inputs}).status, 1);
    EXPECT_EQ(read_text_file(inputs), "5");
}

TEST_F(Commands, ALargeBareModelIsNotLostInTheFog) {
    GltfBuilder giant;
    giant.object("Giant").paint({1, 0, 0}).box(Vec3{-50}, Vec3{50});
    level = giant.write(folder / "giant.glb").string();
    EXPECT_TRUE(is_red(shot({"--stage=scene"}), 160, 120));
    EXPECT_TRUE(is_red(shot({"--stage=scene", "--eye=0,0,300"}), 160, 120));
    EXPECT_FALSE(is_red(shot({"--stage=scene", "--eye=0,0,300", "--set=look.fog=true"}), 160, 120));
    EXPECT_FALSE(is_red(shot({"--stage=scene", "--set=look.fog_far=30"}), 160, 120));
}

TEST_F(Commands, ABareLevelScattersAModelThatIsBesideIt) {
    GltfBuilder tree;
    tree.object("Trunk").paint({1, 0, 0}).box({-1, 0, -1}, {1, 4, 1});
    tree.write(folder / "mi nível/tree.glb");
    gltf.object("Wood").property("scatter", "tree").point({8, 0, 2});
    gltf.write(level);
    EXPECT_TRUE(is_red(shot({"--stage=scene", "--yaw=-90"}), 160, 120));
}

TEST_F(Commands, ABareRoomPlaysIntoItsNeighbourOrStaysPutIfThatIsBroken) {
    const std::string camera = "camera -30 0 0 0 5 8 75 1\nspawn 0 0 0\n";
    const std::string room = folder.write("first.room", camera + "exit 0 0 -3 second\n").string();
    const std::vector<std::string> walk{
        "replay",  room,      folder.write("walk.replay", "240 forward").string(),
        "--yaw=0", "--trace", at("trace")};
    folder.write("second.room", camera);
    EXPECT_EQ(run_murk(walk).status, 0);
    EXPECT_EQ(read_trace(at("trace")).back()["level"], "second");

    folder.write("second.room", camera + "bbox 1 2\n");
    EXPECT_THAT(run_murk(walk).err, HasSubstr("second.room:3: warning: "));
    EXPECT_EQ(read_trace(at("trace")).back()["level"], "first");
}

TEST_F(Commands, ADamagedGameSaysSo) {
    ASSERT_EQ(run_murk({"build", level, "-o", at("game")}).status, 0);
    Bytes game = read_file(at("game"));
    game[game.size() - 100] ^= 1;
    const Outcome damaged = run_program(folder.write("game", text_of(game)), {});
    EXPECT_EQ(damaged.status, 1);
    EXPECT_THAT(damaged.err, HasSubstr("game: error: the game's data is damaged"));
    EXPECT_THAT(run_program(build_folder() / "murk-player", {}).err, HasSubstr("holds no game"));
}

TEST_F(Commands, ABadFileIsNamedAndLeavesEarlierOutputAlone) {
    const Bytes whole = read_file(level);
    const std::string inputs = folder.write("walk.replay", "5").string();
    const std::vector<std::pair<Path, std::string>> bad{
        {folder / "gone.glb", "no such file"},
        {folder.write("cut.glb", text_of(whole).substr(0, whole.size() / 2)), "cut short"},
        {folder.write("house.dae", "<COLLADA>"), ".glb"},
        {folder.write("empty/readme.txt", "").parent_path(), "no game.toml"}};
    for (const auto& [path, cause] : bad) {
        const std::string file = path.string(), old = folder.write("old", "earlier").string();
        for (const std::vector<std::string>& command :
             std::vector<std::vector<std::string>>{{"build", file, "-o", old},
                                                   {"shot", file, "-o", old},
                                                   {"replay", file, inputs, "--trace", old},
                                                   {"run", file, "--record", old},
                                                   {"check", file}}) {
            const Outcome outcome = run_murk(command);
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err,
                        testing::AllOf(HasSubstr(file + ": error: "), HasSubstr(cause)));
            EXPECT_EQ(read_text_file(old), "earlier");
        }
        EXPECT_EQ(json::parse(run_murk({"check", file, "--json"}).out)["problems"].at(0)["file"],
                  file);
    }
    EXPECT_THAT(run_murk({"build", level, "-o", level}).err,
                HasSubstr("the game is made from this"));
    EXPECT_THAT(run_murk({"build", level, "-o", level + ".x86_64", "--depfile", level}).err,
                HasSubstr("the game is made from this"));
    EXPECT_TRUE(read_file(level) == whole);
}

TEST_F(Commands, WithNoDisplayItSaysWhatWorks) {
    const Outcome no_display = run_murk({"run", level});
    EXPECT_EQ(no_display.status, 1);
    EXPECT_THAT(no_display.err, testing::StartsWith("error: there is no display"));
    EXPECT_THAT(no_display.err, HasSubstr("'murk shot'"));
}

TEST_F(Commands, PicturesAreDrawnInSoftwareWhenOpenGlFails) {
    const std::vector<std::string> old_driver{"MESA_GL_VERSION_OVERRIDE=3.3",
                                              "LIBGL_ALWAYS_SOFTWARE=1"};
    const Outcome plain = run_murk({"shot", level, "-o", at("a.png")}, {"LD_DEBUG=files"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.err, HasSubstr("libSDL2"));
    EXPECT_THAT(plain.err, testing::Not(testing::ContainsRegex("libE?GL")));

    const Outcome asked =
        run_murk({"shot", level, "-o", at("b.png"), "--set", "window.renderer=opengl"}, old_driver);
    EXPECT_EQ(asked.status, 0);
    EXPECT_THAT(asked.err, HasSubstr("drawing in software, because OpenGL 4.1 is not available"));
    EXPECT_TRUE(read_file(at("a.png")) == read_file(at("b.png")));
}

TEST_F(Commands, AReplayBecomesAVideoOfItsLength) {
    const Outcome outcome =
        run_murk({"replay", level, folder.write("a.replay", "20 forward look=2,0").string(),
                  "--video", at("walk.gif"), "--every", "4", "--set", "window.width=160", "--set",
                  "window.height=120"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(
        run_program("ffprobe", {"-v", "error", "-count_frames", "-of", "csv=p=0", "-show_entries",
                                "stream=width,height,nb_read_frames", at("walk.gif")})
            .out,
        "160,120,5\n");
}

TEST_F(Commands, AGameFoldersMistakesAreAllNamedWithTheirLines) {
    gltf.object("Way out")
        .property("entity", "exit")
        .property("level", "cave")
        .property("spawn", "mouht");
    gltf.write(folder / "game/levels/field.glb");
    GltfBuilder cave;
    cave.object("Floor").floor({-1, -1}, {1, 1});
    cave.object("mouth").property("entity", "spawn");
    cave.write(folder / "game/Levels/under/cave.GLB");
    folder.write("game/scripts/bad.lua", "return {\n  use = function(\n}");
    folder.write("game/game.toml",
                 "\xef\xbb\xbf"
                 "first_level = 'feild'\r\n[look]\r\ndihter = false\r\n[levels.caev.look]\r\nfog = "
                 "false\r\n");

    const Outcome outcome = run_murk({"check", at("game")});
    EXPECT_EQ(outcome.status, 1);
    for (const char* expected :
         {"game.toml:1: error: nothing in levels/ is called 'feild'; did you mean 'field'?",
          "game.toml:3: error: no setting is called 'look.dihter'",
          "game.toml:5: error: nothing in levels/ is called 'caev'",
          "object 'Way out': level 'cave' has no spawn called 'mouht'; did you mean 'mouth'?",
          "game/scripts/bad.lua:3: error: "}) {
        EXPECT_THAT(outcome.err, HasSubstr(expected));
    }
    folder.write("game/game.toml", "[player]\nstep = 0,3\n");
    EXPECT_THAT(run_murk({"check", at("game")}).err,
                testing::ContainsRegex("game.toml:2: error: .*point, not a comma"));
}

TEST_F(Commands, TheCMakeFunctionRebuildsOnlyWhenASourceChanges) {
    gltf.write(folder / "my game/levels/field.glb");
    folder.write("my game/game.toml", "");
    std::filesystem::create_symlink(gltf.write(folder / "my art/far.glb"),
                                    folder / "my game/levels/far.glb");
    folder.write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Sample NONE)
        foreach(program murk murk-player)
            add_executable(${program} IMPORTED)
            set_target_properties(${program} PROPERTIES IMPORTED_LOCATION ${PROGRAMS}/${program})
        endforeach()
        include(${SOURCE}/cmake/MurkGame.cmake)
        murk_add_game(sample "my game" ID sample ALLOW "my art"))");
    ASSERT_EQ(run_program("cmake", {"-GNinja", "-S", at(""), "-B", at("out"),
                                    "-DPROGRAMS=" + build_folder().string(),
                                    "-DSOURCE=" + source_folder().string()})
                  .status,
              0);
    const auto rebuilds = [&] {
        const Outcome outcome = run_program("cmake", {"--build", at("out")});
        EXPECT_EQ(outcome.status, 0) << outcome.out;
        return outcome.out.find("Building the game") != std::string::npos;
    };
    EXPECT_TRUE(rebuilds());
    EXPECT_FALSE(rebuilds());
    folder.write("my game/game.toml", "title = 'Changed'");
    EXPECT_TRUE(rebuilds());
    gltf.write(folder / "my game/levels/added.glb");
    EXPECT_TRUE(rebuilds());
    EXPECT_EQ(run_program(at("out/sample"),
                          {"--replay", folder.write("a.replay", "5").string(), "--level", "added"})
                  .status,
              0);
}

}  // namespace
}  // namespace murk::test
