// The real program in a real window, under Xvfb, with real key presses.
#include <thread>

#include "core/text.hpp"
#include "platform/process.hpp"
#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using namespace std::chrono_literals;

class Desktop {
public:
    Desktop() {
        // Among its other output, the server gives the number of the free display that it took.
        while (display_.empty()) {
            const std::string line = server_.read_line().value();
            if (parse_number(line)) display_ = "DISPLAY=:" + line;
        }
    }

    /// The user's folders, which hold nothing at first.
    [[nodiscard]] Path home() const { return folder_ / "home"; }

    [[nodiscard]] Process run(const std::string& game, const std::string& recording,
                              const std::string& variable = "LIBGL_ALWAYS_SOFTWARE=1") const {
        return Process{find_program("env").value(),
                       {"-u",
                        "SDL_VIDEODRIVER",
                        "-u",
                        "WAYLAND_DISPLAY",
                        display_,
                        variable,
                        "SDL_AUDIODRIVER=dummy",
                        "XDG_CONFIG_HOME=" + home().string(),
                        "XDG_DATA_HOME=" + home().string(),
                        "XDG_CACHE_HOME=" + (folder_ / "cache").string(),
                        (build_folder() / "murk").string(),
                        "run",
                        game,
                        "--record",
                        recording,
                        "--set",
                        "window.width=800",
                        "--set",
                        "window.height=600",
                        "--set",
                        "id=level"},
                       Process::Pipe::Output};
    }

    /// Waits after each until it shows in `recording`, so that a slow machine merges none.
    void press(const std::vector<std::string>& keys, const Path& recording) const {
        // A stretch is written as it ends, and one with nothing held has no word.
        const auto words = [&] {
            const std::string text = read_text_file(recording);
            return std::ranges::count_if(split(text, '\n'), [](std::string_view line) {
                return line.find(' ') != line.npos && !line.starts_with("option") &&
                       !line.starts_with('#');
            });
        };
        for (const std::string& key : keys) {
            const std::ptrdiff_t before = words();
            xdotool({"key", key});
            for (int tries = 0; tries < 1200 && words() == before; ++tries)
                std::this_thread::sleep_for(25ms);
            ASSERT_GT(words(), before) << key << " was not recorded";
        }
    }

    /// From the top of the pause menu.
    void choose_quit(const Path& recording) const {
        press({"Up"}, recording);
        xdotool({"key", "Return"});
    }

    /// Returns what it printed.
    std::string xdotool(const std::vector<std::string>& words) const {
        const Outcome outcome = run_program("xdotool", words, {display_});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    /// Is empty while the game shows no window.
    [[nodiscard]] std::string window_id() const {
        return run_program("xdotool", {"search", "--onlyvisible", "--name", "^level$"}, {display_})
            .out;
    }

    void set_layout(const std::string& layout) const {
        const Outcome outcome = run_program("setxkbmap", {layout}, {display_});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    /// Xvfb keeps its screen in a file, whose last part is the pixels.
    [[nodiscard]] Rgba8 pixel(int x, int y) const {
        const Bytes file = read_file(folder_ / "Xvfb_screen0");
        const std::uint8_t* at = &file[file.size() - 4 * (800 * (600 - y) - x)];
        return {at[2], at[1], at[0]};
    }

    /// Waits, for as long as a busy machine could need, until the pixel has mostly this colour.
    [[nodiscard]] bool comes_to_show(int x, int y, Vec3 colour) const {
        for (int tries = 0; tries < 1200; ++tries) {
            if (glm::distance(to_vec3(pixel(x, y)), colour * 255.0f) < 40) return true;
            std::this_thread::sleep_for(50ms);
        }
        return false;
    }

private:
    ScratchFolder folder_;
    // Without -noreset, it restarts when its last client leaves, and for a moment refuses another.
    Process server_{find_program("Xvfb").value(),
                    {"-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp",
                     "-noreset", "-fbdir", folder_.path().string()},
                    Process::Pipe::Output};
    std::string display_;
};

std::string write_coloured_level(const ScratchFolder& folder) {
    GltfBuilder gltf;
    gltf.object("Floor").paint({0, 1, 0}).floor({-9, -9}, {9, 9});
    gltf.object("Ahead").paint({1, 0, 0}).box({-0.5f, 0, -4}, {0.5f, 4, -3});
    gltf.object("Right").paint({0, 0, 1}).box({3, 0, -9}, {4, 9, 9});
    gltf.object("Start").property("entity", "spawn");
    return gltf.write(folder / "level.glb").string();
}

TEST(RealWindow, KeysAndMouseWalkTheLevelAndTheRecordingReplaysIt) {
    const ScratchFolder folder;
    const std::string level = write_coloured_level(folder);
    const std::string recording = (folder / "walk.replay").string();

    const Desktop desktop;
    Process game = desktop.run(level, recording);
    ASSERT_TRUE(desktop.comes_to_show(400, 300, {1, 0, 0}));
    ASSERT_TRUE(desktop.comes_to_show(400, 590, {0, 1, 0}));

    desktop.xdotool({"keydown", "w"});
    EXPECT_TRUE(desktop.comes_to_show(10, 300, {1, 0, 0}));
    desktop.xdotool({"keyup", "w"});
    for (int i = 0; i < 8; ++i)
        desktop.xdotool({"mousemove_relative", "100", "0", "sleep", "0.05"});
    EXPECT_TRUE(desktop.comes_to_show(400, 300, {0, 0, 1}));

    desktop.xdotool({"search", "--name", "^level$", "windowsize", "800", "300"});
    EXPECT_TRUE(desktop.comes_to_show(400, 150, {0, 0, 1}));
    EXPECT_TRUE(desktop.comes_to_show(790, 150, {0, 0, 0}))
        << "a wide window has bars at its sides";

    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(desktop.comes_to_show(400, 10, {0, 0, 0.5})) << "the pause menu dims the picture";
    desktop.xdotool({"search", "--name", "^level$", "windowunmap", "--sync"});
    EXPECT_TRUE(desktop.comes_to_show(400, 10, {0, 0, 0}));
    desktop.xdotool({"search", "--name", "^level$", "windowmap", "--sync", "windowfocus"});
    EXPECT_TRUE(desktop.comes_to_show(400, 10, {0, 0, 0.5})) << "it is drawn again once uncovered";
    desktop.choose_quit(recording);
    ASSERT_EQ(game.wait(), 0);

    ASSERT_EQ(run_murk({"replay", level, recording, "--trace", (folder / "trace").string()}).status,
              0);
    const nlohmann::json end = read_trace(folder / "trace").back();
    EXPECT_NEAR(end["pos"][2], -2.55, 0.15);
    EXPECT_NEAR(end["yaw"], -90, 15);
    EXPECT_EQ(end["screen"], "pause");
}

TEST(RealWindow, AKeyThatIsReboundIsKeptForTheNextRunAndReplays) {
    const ScratchFolder folder;
    const std::string level = write_coloured_level(folder);
    const std::string recording = (folder / "keys.replay").string();
    const Desktop desktop;
    for (const bool rebinds : {true, false}) {
        Process game = desktop.run(level, recording);
        ASSERT_TRUE(desktop.comes_to_show(400, 300, {1, 0, 0}));
        if (rebinds) {
            desktop.press({"Escape", "Up", "Up", "Return", "Down", "Return", "Return", "k",
                           "Escape", "Escape", "Escape"},
                          recording);
        } else {
            desktop.xdotool({"key", "F12"});
        }
        desktop.xdotool({"keydown", "k"});
        EXPECT_TRUE(desktop.comes_to_show(10, 300, {1, 0, 0}));
        desktop.xdotool({"keyup", "k", "key", "Escape"});
        EXPECT_TRUE(desktop.comes_to_show(10, 10, {0.5, 0, 0}));
        desktop.choose_quit(recording);
        ASSERT_EQ(game.wait(), 0);
        EXPECT_THAT(read_text_file(desktop.home() / "murk/level/options.txt"),
                    testing::EndsWith("\nkeys.forward = K, Up\n"));

        const std::string trace = (folder / "trace").string();
        ASSERT_EQ(run_murk({"replay", level, recording, "--trace", trace}).status, 0);
        EXPECT_NEAR(read_trace(trace).back()["pos"][2], -2.55, 0.15);
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_TRUE(std::filesystem::exists(desktop.home() / "murk/level/screenshots/0001.png"));
}

TEST(RealWindow, TheRendererChangesAtOnceAndOpenGlFallsBackToSoftware) {
    const ScratchFolder folder;
    const std::string level = write_coloured_level(folder);
    const Path recording = folder / "renderer.replay";
    for (const bool opengl_works : {true, false}) {
        const Desktop desktop;
        Process game =
            desktop.run(level, recording.string(),
                        std::string{"MESA_GL_VERSION_OVERRIDE="} + (opengl_works ? "4.5" : "3.3"));
        ASSERT_TRUE(desktop.comes_to_show(400, 300, {1, 0, 0}));
        // A key that is pressed while one window gives way to the next reaches neither.
        const auto change_renderer = [&] {
            const std::string before = desktop.window_id();
            desktop.press({"Right"}, recording);
            const auto is_replaced = [&] {
                const std::string now = desktop.window_id();
                return !now.empty() && now != before;
            };
            for (int tries = 0; opengl_works && tries < 600 && !is_replaced(); ++tries)
                std::this_thread::sleep_for(50ms);
            EXPECT_TRUE(desktop.comes_to_show(400, 10, {1, 0, 0}));
            EXPECT_EQ(is_replaced(), opengl_works) << "OpenGL needs a window of its own";
        };
        desktop.press({"Escape", "Up", "Up", "Return", "Down", "Down", "Down", "Down", "Down",
                       "Return", "Down", "Down", "Down", "Down"},
                      recording);
        change_renderer();
        desktop.press({"Up", "Down"}, recording);
        change_renderer();
        desktop.press({"Escape", "Escape", "Escape"}, recording);

        desktop.xdotool({"keydown", "w"});
        EXPECT_TRUE(desktop.comes_to_show(10, 300, {1, 0, 0}));
        desktop.xdotool({"keyup", "w"});
        desktop.press({"Escape"}, recording);
        desktop.choose_quit(recording);
        ASSERT_FALSE(HasFailure());
        std::string said;
        while (const std::optional<std::string> line = game.read_line()) said += *line;
        ASSERT_EQ(game.wait(), 0);
        EXPECT_EQ(said.find("drawing in software, because") == said.npos, opengl_works) << said;
        EXPECT_THAT(read_text_file(desktop.home() / "murk/level/options.txt"),
                    testing::EndsWith("\nwindow.renderer = software\n"));
    }
}

TEST(RealWindow, TheNamesOfKeysFollowTheLayout) {
    const ScratchFolder folder;
    const Path recording = folder / "layout.replay";
    const Desktop desktop;
    Process game = desktop.run(write_coloured_level(folder), recording.string());
    ASSERT_TRUE(desktop.comes_to_show(400, 300, {1, 0, 0}));
    desktop.press({"space"}, recording);
    for (const auto& [layout, cap] : {std::pair{"fr", "Z"}, {"us", "W"}}) {
        desktop.set_layout(layout);
        const std::string line = std::string{"option keycap.W="} + cap + "\n";
        for (int tries = 0; tries < 20 && read_text_file(recording).find(line) == line.npos;
             ++tries)
            desktop.press({"space"}, recording);
        EXPECT_THAT(read_text_file(recording), testing::HasSubstr(line));
    }
}

}  // namespace
}  // namespace murk::test
