#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/window.hpp"
#include "player/bindings.hpp"
#include "player/tick_clock.hpp"

namespace murk {
namespace {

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

TEST(Gamepad, SticksAndButtonsBecomeInputAndItMayBeUnplugged) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Window window = Window::offscreen();
    Devices devices;
    const Bindings bindings;
    const auto read = [&] {
        devices.settle();
        devices.poll();
        return bindings.read(devices, {}, {});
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
}

}  // namespace
}  // namespace murk
