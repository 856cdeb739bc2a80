#include "platform/devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <string>

namespace murk {
namespace {

std::optional<Control> known(Control::Kind kind, int code, int unknown) {
    if (code == unknown) return std::nullopt;
    return Control{kind, code};
}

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

std::optional<Control> control_named(std::string_view name) {
    using enum Control::Kind;
    const auto after = [&](std::size_t size) { return std::string{name.substr(size)}; };
    if (name == "mouse:left") return Control{MouseButton, SDL_BUTTON_LEFT};
    if (name == "mouse:middle") return Control{MouseButton, SDL_BUTTON_MIDDLE};
    if (name == "mouse:right") return Control{MouseButton, SDL_BUTTON_RIGHT};
    if (name.starts_with("pad:+") || name.starts_with("pad:-")) {
        return known(name[4] == '+' ? PadAxisUp : PadAxisDown,
                     SDL_GameControllerGetAxisFromString(after(5).c_str()),
                     SDL_CONTROLLER_AXIS_INVALID);
    }
    if (name.starts_with("pad:")) {
        return known(PadButton, SDL_GameControllerGetButtonFromString(after(4).c_str()),
                     SDL_CONTROLLER_BUTTON_INVALID);
    }
    return known(Key, SDL_GetScancodeFromName(after(0).c_str()), SDL_SCANCODE_UNKNOWN);
}

Devices::Devices() {
    // If this fails there are no gamepads, and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::poll() {
    using enum Control::Kind;
    taps_before_poll_ = taps_.size();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_QUIT: asked_to_quit_ = true; break;
            case SDL_KEYDOWN:
                if (event.key.repeat == 0) taps_.push_back({Key, event.key.keysym.scancode});
                break;
            case SDL_MOUSEBUTTONDOWN: taps_.push_back({MouseButton, event.button.button}); break;
            case SDL_CONTROLLERBUTTONDOWN:
                taps_.push_back({PadButton, event.cbutton.button});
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
                break;
            default: break;
        }
    }
    if (!taps_.empty()) pad_was_last_ = taps_.back().kind == PadButton;
}

void Devices::settle() {
    taps_.clear();
    taps_before_poll_ = 0;
    mouse_travel_ = {};
}

float Devices::amount(Control control) const {
    if (std::ranges::find(taps_, control) != taps_.end()) return 1;
    if (control.kind == Control::Kind::Key) return SDL_GetKeyboardState(nullptr)[control.code];
    if (control.kind == Control::Kind::MouseButton) {
        return (SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON(control.code)) != 0 ? 1 : 0;
    }
    float most = 0;
    for (const int pad : pads_) {
        most = std::max(most, pad_amount(SDL_GameControllerFromInstanceID(pad), control));
    }
    return most;
}

bool Devices::just_pressed(Control control) const {
    const auto first = taps_.begin() + static_cast<std::ptrdiff_t>(taps_before_poll_);
    return std::find(first, taps_.end(), control) != taps_.end();
}

}  // namespace murk
