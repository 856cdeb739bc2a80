#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/window.hpp"
#include "player/bindings.hpp"
#include "player/recorder.hpp"
#include "player/tick_clock.hpp"

namespace murk {
namespace {

TEST(Recorder, WarnsOnceWhenTheDiskIsFull) {
    testing::internal::CaptureStderr();
    {
        Recorder recorder{"/dev/full", "A test."};
        for (int i = 0; i < 4; ++i) recorder.add(TickInput{.look = {i, 0}});
    }
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_NE(said.find("/dev/full"), std::string::npos);
    EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
}

TEST(TickClock, KeepsSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {24, 59, 60, 144}) {
        TickClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0 / rate);
        EXPECT_NEAR(ticks + clock.fraction(), 600, 1e-3) << rate;
    }
}

TEST(TickClock, AStallBecomesAFewOrdinaryTicksAndNoDebt) {
    TickClock clock;
    EXPECT_EQ(clock.advance(0.5), 6);
    EXPECT_EQ(clock.advance(0.001), 0);
}

TEST(Gamepad, BecomesInputAndMayBeUnpluggedPluggedInAndRebound) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Window window = Window::offscreen();
    Devices devices;
    Bindings bindings;
    Keymap keymap;
    Bindings::Mode mode = Bindings::Mode::FirstPerson;
    DeviceNews news;
    const auto read = [&] {
        devices.settle();
        news = devices.poll();
        return bindings.read(devices, keymap, {}, {}, mode);
    };
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(index, 0) << SDL_GetError();
    read();
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    ASSERT_NE(pad, nullptr);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 5000);
    EXPECT_EQ(read().move, Vec2{0}) << "inside the dead zone";

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -19660);  // 0.6 forward
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    const TickInput input = read();
    EXPECT_EQ(input.move, Vec2(0, 0.5));
    EXPECT_EQ(input.look, Vec2(-2.5, 0));
    EXPECT_TRUE(input.holds(Action::Use) && input.holds(Action::Confirm));
    EXPECT_TRUE(devices.pad_was_last());

    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(read(), TickInput{});
    EXPECT_TRUE(news.lost_pad);
    EXPECT_FALSE(devices.pad_was_last());

    const int again = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    read();
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(again));
    const auto capture = [&] {
        devices.settle();
        devices.poll();
        return bindings.capture(devices, {bindable_named("use"), Device::Pad}, keymap);
    };
    EXPECT_EQ(capture(), TickInput{});
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    EXPECT_TRUE(capture().holds(Action::Confirm));
    EXPECT_EQ(read(), TickInput{}) << "the button that was bound does nothing until let go";

    const auto press_b = [&] {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 0);
        read();
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
        return read();
    };
    const TickInput in_play = press_b();
    EXPECT_TRUE(in_play.holds(Action::Use) && !in_play.holds(Action::Jump));
    mode = Bindings::Mode::Menu;
    const TickInput in_menu = press_b();
    EXPECT_TRUE(in_menu.holds(Action::Cancel) && !in_menu.holds(Action::Use));
    SDL_JoystickDetachVirtual(again);
}

TEST(Controls, AreNumberedAsSdlNumbersThem) {
    for (const char* name : {"Z", "0", "Space", "F12", "Delete", "Left", "Up", "Right Alt"})
        EXPECT_EQ(control_named(name).value().code, SDL_GetScancodeFromName(name)) << name;
    EXPECT_EQ(control_named("slash").value().code, SDL_SCANCODE_SLASH);
    EXPECT_EQ(control_named("num_point").value().code, SDL_SCANCODE_KP_PERIOD);
    EXPECT_EQ(control_named("RB", Device::Pad).value().code, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
        const Control key{Control::Kind::Key, code};
        EXPECT_EQ(control_named(name_of(key)), key);
    }
}

}  // namespace
}  // namespace murk
