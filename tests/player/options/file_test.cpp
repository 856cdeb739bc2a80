#include "asset/content.hpp"
#include "core/random.hpp"
#include "player/options_file.hpp"
#include "support/files.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

std::string bound(const Keymap& keymap, std::string_view name, Device device = Device::Keyboard) {
    return keymap.text(*bindable_named(name), device);
}

// The fixture is what players have on their disks: never edit it.
TEST(OptionsFile, Format1ReadsAsItAlwaysHas) {
    const std::string text = read_text_file(source_folder() / "tests/player/options/format-1.txt");
    Problems problems;
    const Preferences preferences{text, "options.txt", problems};
    EXPECT_EQ(describe_all(problems), "");
    EXPECT_EQ(preferences.text(), text);

    const Settings s = GameInfo{}.settings_for("", preferences.chosen());
    EXPECT_EQ(std::tuple(s.controls.mouse_sensitivity, s.controls.turn_speed,
                         s.controls.invert_look, s.controls.dead_zone, s.controls.look_dead_zone),
              std::tuple(0.2f, 210, true, 0.1f, 0.35f));
    EXPECT_EQ(std::tuple(s.player.controls, s.player.fov, s.player.head_bob),
              std::tuple(Controls::Camera, 75, 0.25f));
    EXPECT_EQ(std::tuple(s.sound.volume, s.sound.effects_volume, s.sound.music_volume),
              std::tuple(0.8f, 0.6f, 0));
    EXPECT_EQ(std::tuple(s.window.width, s.window.height, s.window.fullscreen, s.window.vsync,
                         s.window.scaling),
              std::tuple(1280, 960, true, false, Scaling::Integer));
    EXPECT_EQ(std::tuple(s.look.width, s.look.height, s.look.snap, s.look.affine, s.look.tessellate,
                         s.look.dither, s.look.colour_depth),
              std::tuple(640, 480, false, false, false, false, 24));
    EXPECT_EQ(std::tuple(s.look.composite, s.look.notch, s.look.scanlines, s.look.mask,
                         s.look.curvature, s.look.brightness, s.look.less_flashing),
              std::tuple(Composite::Ntsc, 0.5f, 0.4f, 0.2f, 0.7f, 1.3f, true));
    EXPECT_EQ(std::tuple(s.language, s.ui.text_speed, s.look.clean_text),
              std::tuple(std::string{"de"}, 90, true));

    Keymap keymap;
    keymap.apply(preferences.chosen());
    EXPECT_EQ(bound(keymap, "jump"), "Right Click, Comma");
    EXPECT_EQ(bound(keymap, "aim"), "Wheel Up");
    EXPECT_EQ(bound(keymap, "map"), "");
    EXPECT_EQ(bound(keymap, "confirm", Device::Pad), "B");
    EXPECT_EQ(bound(keymap, "cancel", Device::Pad), "A");
    EXPECT_EQ(bound(keymap, "run", Device::Pad), "LT, D-pad Up");
    EXPECT_EQ(bound(keymap, "forward", Device::Pad), "L-stick Up");
}

TEST(OptionsFile, BadLinesAreNamedAndEverythingElseIsUsed) {
    Problems problems;
    const Preferences preferences{
        "format = 2\nlook.dihter = no\nplayer.fov = wide\nhello\nkeys.use = Spcae\n"
        "player.run_speed = 99\n[Sound]\n  Volume=\"0.5\"  # quieter\n",
        "o.txt", problems};
    const std::string said = describe_all(problems);
    EXPECT_FALSE(problems.has_errors());
    EXPECT_EQ(problems.all().size(), 6) << said;
    EXPECT_THAT(said, HasSubstr("o.txt:2: warning: this line is ignored: no option is called "
                                "'look.dihter'; did you mean 'look.dither'?"));
    EXPECT_THAT(said, HasSubstr("no key is called 'Spcae'; did you mean 'Space'?"));
    ASSERT_EQ(preferences.chosen().size(), 1);
    EXPECT_EQ(GameInfo{}.settings_for("", preferences.chosen()).sound.volume, 0.5f);
}

TEST(OptionsFile, AChangeKeepsCommentsAndUnknownKeysOfAWindowsFile) {
    const ScratchFolder folder;
    const std::string original =
        "\xef\xbb\xbf"
        "format = 1\r\n# mine\r\nplayer.fov = 70\r\nfuture.thing = 3\r\nplayer.fov = 71\r\n";
    const Path path = folder.write("options.txt", original);
    { const OptionsFile untouched{path}; }
    EXPECT_EQ(read_file(path).size(), original.size());
    {
        OptionsFile file{path};
        file.preferences.set({"player.fov", "80"});
        file.preferences.set({"look.snap", "false"});
    }
    EXPECT_EQ(read_text_file(path),
              "format = 1\n# mine\nplayer.fov = 80\nfuture.thing = 3\nlook.snap = false\n");
}

TEST(OptionsFile, AFolderThatCannotBeWrittenIsReportedOnce) {
    const ScratchFolder folder;
    OptionsFile file{folder.write("plain", "") / "options.txt"};
    testing::internal::CaptureStderr();
    file.preferences.set({"player.fov", "80"});
    EXPECT_FALSE(file.write_changes());
    file.preferences.set({"player.fov", "85"});
    EXPECT_TRUE(file.write_changes());
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_THAT(said, HasSubstr("options are not being kept"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
}

TEST(Keymap, TakingAnActionsOnlyKeyGivesItTheOldOne) {
    Keymap keymap;
    keymap.rebind({bindable_named("jump")}, control_named("E"));
    EXPECT_EQ(bound(keymap, "use"), "Space");
    keymap.rebind({bindable_named("jump")}, control_named("Up"));
    EXPECT_EQ(bound(keymap, "forward"), "W");
    keymap.rebind({bindable_named("cancel")}, control_named("Enter"));
    EXPECT_EQ(bound(keymap, "cancel"), "Escape, Backspace");
}

TEST(Keymap, NoRebindingMakesAClashOrLeavesAPadWithoutItsMenusAndAllReadBack) {
    Random random{5};
    const std::vector<std::string> names = control_names(Device::Pad);
    Keymap keymap;
    for (int i = 0; i < 1500; ++i) {
        const Bindable& changed = bindables()[random.below(bindables().size())];
        keymap.rebind({&changed, Device::Pad, random.below(2)},
                      i % 5 == 0 ? std::nullopt
                                 : control_named(names[random.below(names.size())], Device::Pad));
        for (const Bindable& one : bindables()) {
            const std::vector<Control>& own = keymap.controls(one, Device::Pad);
            ASSERT_TRUE(one.when == Bindable::When::Playing || !own.empty()) << i;
            for (const Bindable& other : bindables()) {
                if (&other == &one || (other.when != one.when && one.name != "pause")) continue;
                ASSERT_EQ(std::ranges::find_first_of(own, keymap.controls(other, Device::Pad)),
                          own.end())
                    << i << ": " << one.name << " and " << other.name;
            }
        }
        if (i % 30 != 0) continue;
        Keymap read_back;
        read_back.apply(keymap.changes_from(read_back));
        ASSERT_TRUE(read_back.changes_from(keymap).empty()) << i;
    }
}

}  // namespace
}  // namespace murk::test
