#include "platform/devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace murk {
namespace {

static_assert(SDL_SCANCODE_A == 4 && SDL_SCANCODE_RGUI == 231 && SDL_NUM_SCANCODES == 512 &&
              SDL_BUTTON_RIGHT == 3 && SDL_CONTROLLER_BUTTON_DPAD_RIGHT == 14 &&
              SDL_CONTROLLER_AXIS_TRIGGERRIGHT == 5);

float pad_amount(SDL_GameController* pad, Control control) {
    if (control.kind == Control::Kind::PadButton) {
        return SDL_GameControllerGetButton(pad,
                                           static_cast<SDL_GameControllerButton>(control.code));
    }
    const float lean =
        SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(control.code));
    return std::clamp(lean / (control.kind == Control::Kind::PadAxisUp ? 32767.0f : -32767.0f),
                      0.0f, 1.0f);
}

}  // namespace

Devices::Devices() {
    // If this fails there are no gamepads, and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

DeviceNews Devices::poll() {
    using enum Control::Kind;
    taps_before_poll_ = taps_.size();
    DeviceNews news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_QUIT: asked_to_quit_ = true; break;
            case SDL_WINDOWEVENT: news.window_changed = true; break;
            case SDL_KEYMAPCHANGED: news.layout_changed = true; break;
            case SDL_AUDIODEVICEADDED: news.speaker_added |= event.adevice.iscapture == 0; break;
            case SDL_KEYDOWN:
                if (event.key.repeat == 0) tap({Key, event.key.keysym.scancode});
                break;
            case SDL_MOUSEBUTTONDOWN: tap({MouseButton, event.button.button}); break;
            case SDL_CONTROLLERBUTTONDOWN: tap({PadButton, event.cbutton.button}); break;
            case SDL_MOUSEWHEEL:
                if (event.wheel.y != 0) tap({Wheel, event.wheel.y > 0 ? 1 : -1});
                break;
            case SDL_CONTROLLERAXISMOTION:
                pad_was_last_ |= std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX * 3 / 4;
                break;
            case SDL_MOUSEMOTION:
                mouse_travel_ += Vec2{event.motion.xrel, event.motion.yrel};
                break;
            case SDL_CONTROLLERDEVICEADDED:
                if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
                    pads_.push_back(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
                }
                break;
            case SDL_CONTROLLERDEVICEREMOVED:
                SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
                std::erase(pads_, event.cdevice.which);
                news.lost_pad |= std::exchange(pad_was_last_, false);
                break;
            default: break;
        }
    }
    return news;
}

void Devices::tap(Control control) {
    taps_.push_back(control);
    pad_was_last_ = control.device() == Device::Pad;
}

float Devices::amount(Control control) const {
    if (std::ranges::find(taps_, control) != taps_.end()) return 1;
    if (control.kind == Control::Kind::Key) return SDL_GetKeyboardState(nullptr)[control.code];
    if (control.kind == Control::Kind::MouseButton) {
        return (SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON(control.code)) != 0 ? 1 : 0;
    }
    if (control.kind == Control::Kind::Wheel) return 0;
    float most = 0;
    for (const int pad : pads_) {
        most = std::max(most, pad_amount(SDL_GameControllerFromInstanceID(pad), control));
    }
    return most;
}

std::vector<Control> Devices::held() const {
    using enum Control::Kind;
    std::vector<Control> down;
    const auto look_at = [&](Control::Kind kind, int first, int end) {
        for (int code = first; code < end; ++code) {
            if (amount({kind, code}) > 0.5f) down.push_back({kind, code});
        }
    };
    look_at(Key, 1, SDL_NUM_SCANCODES);
    look_at(MouseButton, 1, 32);
    look_at(Wheel, -1, 2);
    look_at(PadButton, 0, SDL_CONTROLLER_BUTTON_MAX);
    look_at(PadAxisUp, 0, SDL_CONTROLLER_AXIS_MAX);
    look_at(PadAxisDown, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    return down;
}

Keycaps Devices::keycaps() {
    Keycaps caps;
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code)
        add_keycap(caps, code, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    return caps;
}

}  // namespace murk
