#include "asset/content.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using testing::HasSubstr;

std::string assigning_error(const std::string& key, const std::string& value) {
    Settings settings;
    return test::error_from([&] { assign(settings, {key, value}, {"game.toml", 4}); });
}

TEST(Settings, TheLevelOverridesTheGameAndTheCommandLineOverridesBoth) {
    const GameInfo info{
        {{"look.fog_far", "10"}, {"look.snap", "false"}, {"Look.Fog_Color", "#102030"}},
        {{"cave", {{"look.fog_far", "20"}, {"look.composite", "NTSC"}}}}};
    EXPECT_EQ(info.settings_for("field", {}).look.fog_far, 10);
    EXPECT_EQ(info.settings_for("cave", {}).look.fog_far, 20);
    const LookSettings look = info.settings_for("cave", {{"look.fog_far", "30"}}).look;
    EXPECT_EQ(look.fog_far, 30);
    EXPECT_FALSE(look.snap);
    EXPECT_EQ(look.composite, Composite::Ntsc);
    EXPECT_EQ(look.fog_colour, (Rgba8{16, 32, 48}));
}

TEST(Settings, SayWhatTheyTake) {
    EXPECT_EQ(
        assigning_error("look.dihter", "true"),
        "game.toml:4: error: no setting is called 'look.dihter'; did you mean 'look.dither'?");
    EXPECT_THAT(assigning_error("look.snap", "maybe"), HasSubstr("must be true or false"));
    EXPECT_THAT(assigning_error("look.composite", "pal"), HasSubstr("one of 'off', 'yiq', 'ntsc'"));
    EXPECT_THAT(assigning_error("look.width", "320.5"),
                HasSubstr("a whole number from 64 to 1920"));
    EXPECT_THAT(assigning_error("player.step", "0,3"), HasSubstr("with a point for decimals"));
    EXPECT_THAT(assigning_error("look.background", "red"), HasSubstr("a colour such as"));
}

TEST(Settings, EachReadsBackItsOwnDefault) {
    for (const KeySpec& key : setting_keys()) {
        if (!key.default_value) continue;
        Settings settings;
        assign(settings, {key.name, as_text(*key.default_value)});
        EXPECT_EQ(setting_text(settings, key.name), setting_text({}, key.name)) << key.name;
    }
}

}  // namespace
}  // namespace murk
