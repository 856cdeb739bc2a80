#include "asset/keymap.hpp"

#include <gtest/gtest.h>

namespace murk {
namespace {

std::string keys_of(const Keymap& keymap, std::string_view action) {
    return keymap.text(*bindable_named(action), Device::Keyboard);
}

TEST(Noclip, OptionsCannotBindItInAGameThatLacksIt) {
    Keymap keymap;
    keymap.apply({{"keys.noclip", ""}});
    keymap.apply_options({{"keys.jump", "F4"}, {"Keys.NoClip", "W"}, {"pad.noclip.0", "R3"}});
    EXPECT_FALSE(keymap.is_bound(*bindable_named("noclip")));
    EXPECT_EQ(keys_of(keymap, "jump"), "F4");
    EXPECT_EQ(keys_of(keymap, "forward"), "W, Up");
}

TEST(Noclip, OptionsMayMoveItInAGameThatHasIt) {
    Keymap keymap;
    keymap.apply({{"keys.noclip", ""}, {"pad.noclip", "R3"}});
    keymap.apply_options({{"keys.noclip", "N"}});
    EXPECT_EQ(keys_of(keymap, "noclip"), "N");
}

TEST(Noclip, IsNotGivenTheKeyThatARebindingReplaces) {
    Keymap keymap;
    keymap.rebind({bindable_named("jump")}, control_named("F4"));
    EXPECT_EQ(keys_of(keymap, "jump"), "F4");
    EXPECT_EQ(keys_of(keymap, "noclip"), "");
}

}  // namespace
}  // namespace murk
