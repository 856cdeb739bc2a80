#include "game/save/save_slots.hpp"
#include "theatre/theatre.hpp"
#include "ui/preferences/live_options.hpp"

namespace murk::test {
namespace {

class OptionMenus : public testing::Test, protected GameFolder {
protected:
    OptionMenus() {
        level.object("Floor").floor({-30, -30}, {30, 30});
        level.object("Start").property("entity", "spawn");
    }

    void begin(const Start& start = {}) {
        session.emplace(content.emplace(bake()), start, Services{&saves, &preferences});
    }
    void play(std::string_view lines) {
        for_each_tick(lines, [&](const TickInput& input) { session->tick(input); });
    }
    void press(const std::string& action, int times = 1) {
        for (int i = 0; i < times; ++i) play("1 " + action + "\n1");
    }
    /// From the title screen.
    void open_page(std::string_view name) {
        press("back");
        press("confirm");
        for (int i = 0; i < 9; ++i) {
            press("confirm");
            if (screen() == name) return;
            press("cancel");
            press("back");
        }
        FAIL() << "no page is called " << name;
    }
    [[nodiscard]] std::string_view screen() const {
        const Screen* top = session->interface().screen();
        return top != nullptr ? top->name() : "";
    }
    [[nodiscard]] const Settings& settings() const { return session->game().settings(); }

    SaveSlots saves;
    Preferences preferences;
    std::optional<Content> content;
    std::optional<Session> session;
};

TEST_F(OptionMenus, AChangeAppliesAtOnceOutlastsANewGameAndOnlyItIsStored) {
    game_toml = "[player]\nfov = 62";
    begin();
    open_page("picture");
    press("right", 2);
    press("back");
    press("right");
    EXPECT_EQ(std::pair(settings().look.brightness, settings().player.fov), std::pair(1.2f, 65.0f));
    press("left");
    EXPECT_EQ(settings().player.fov, 62) << "the maker's value is on the scale";
    ASSERT_EQ(preferences.chosen().size(), 1);
    EXPECT_THAT(preferences.text(), HasSubstr("\nlook.brightness = 1.2\n"));

    press("cancel", 2);
    press("forward");
    press("confirm");
    ASSERT_FALSE(session->interface().at_title());
    EXPECT_EQ(settings().look.brightness, 1.2f);
}

TEST_F(OptionMenus, TheyGoOverALevelsSettingsAndUnderTheCommandLine) {
    game_toml = "[levels.main]\nlook.brightness = 0.7\nplayer.fov = 50";
    preferences.set({"look.brightness", "1.5"});
    preferences.set({"player.fov", "90"});
    begin({.overrides = {{"look.brightness", "2"}}});
    open_page("picture");
    press("left");
    EXPECT_EQ(std::pair(settings().look.brightness, settings().player.fov), std::pair(2.0f, 90.0f));
    EXPECT_THAT(preferences.text(), HasSubstr("look.brightness = 1.5"));

    press("forward");
    press("left");
    press("confirm");
    EXPECT_EQ(settings().player.fov, 90) << "resetting takes two presses";
    press("confirm");
    EXPECT_EQ(settings().player.fov, 50);
}

TEST_F(OptionMenus, WithASaveTheTitleOffersToContinue) {
    game_toml = "[saves]\nanywhere = true";
    begin({"main"});
    play("60 left\n30");
    const Vec3 saved_at = session->game().status().position;
    ASSERT_LT(saved_at.x, -1);
    press("pause");
    for (int i = 0; i < 3 && screen() != "save"; ++i) {
        if (screen() != "pause") press("cancel");
        press("back");
        press("confirm");
    }
    ASSERT_EQ(screen(), "save");
    press("confirm");
    session.reset();

    begin();
    press("confirm");
    ASSERT_FALSE(session->interface().at_title());
    EXPECT_LT(glm::distance(session->game().status().position, saved_at), 0.01);
}

TEST_F(OptionMenus, AHeldKeyRunsASliderToItsEnd) {
    begin();
    open_page("sound");
    play("120 left");
    EXPECT_EQ(settings().sound.volume, 0);
}

TEST_F(OptionMenus, TextNamesTheKeyThatIsBoundOnTheDeviceInUse) {
    game_toml = "[keys]\nattack = ['E', 'J']\n[pad]\nattack = 'rb'";
    begin();
    Interface& interface = session->interface();
    const auto said = [&] { return interface.theme().words("{attack}, {use}, {x} {"); };
    EXPECT_EQ(said(), "E, A, {x} {") << "use has lost its key, and only the pad's is left";
    interface.prefer({"keys.use", "W"});
    interface.prefer({"keycap.W", "Z"});
    EXPECT_EQ(said(), "E, Z, {x} {");
    interface.prefer({"device", "pad"});
    EXPECT_EQ(said(), "RB, A, {x} {");
    EXPECT_EQ(preferences.chosen().size(), 1);
}

TEST_F(OptionMenus, AMakersUnknownKeyIsAnErrorWithItsLine) {
    game_toml = "[keys]\njump = 'Spcae'";
    EXPECT_THAT([&] { begin(); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(
                    "game.toml:3: error: no key is called 'Spcae'; did you mean 'Space'?")));
}

TEST_F(OptionMenus, WaitingForAButtonEndsByItself) {
    begin();
    open_page("gamepad");
    play("290 confirm");
    EXPECT_TRUE(preferences.awaited);
    play("20");
    EXPECT_FALSE(preferences.awaited);
    EXPECT_EQ(screen(), "gamepad");
}

}  // namespace
}  // namespace murk::test
