// Keyboard, mouse and gamepads.
#pragma once

#include <map>

#include "core/control.hpp"
#include "core/math.hpp"

namespace murk {

/// By the name of a key, what it says in the user's layout, where that is something else.
using Keycaps = std::map<std::string, std::string>;

/// Notes that the key with this USB code bears `character`. A US keyboard's punctuation mark is
/// called by the name of its key there.
void add_keycap(Keycaps& caps, int code, char32_t character);

/// What one poll of the devices has found, besides presses.
struct DeviceNews {
    bool lost_pad = false;        // The gamepad in use was unplugged.
    bool window_changed = false;  // It was uncovered, resized or otherwise disturbed.
    bool speaker_added = false;   // There is a new audio device to play through.
    bool layout_changed = false;  // `Devices::keycaps` may have changed.
};

/// Needs a Window. Gamepads may come and go.
class Devices {
public:
    Devices();
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Takes in what has happened since the last call.
    DeviceNews poll();
    /// Forgets the taps and the mouse's travel gathered so far.
    void settle();

    /// 0 to 1. A tap since `settle` counts even if it is already over.
    [[nodiscard]] float amount(Control control) const;
    /// Everything whose amount is over a half.
    [[nodiscard]] std::vector<Control> held() const;
    /// Whether it went down during the last `poll`.
    [[nodiscard]] bool just_pressed(Control control) const;
    /// Counts since `settle`, y down.
    [[nodiscard]] Vec2 mouse_travel() const { return mouse_travel_; }
    /// Whether the last press was on a gamepad that is still there.
    [[nodiscard]] bool pad_was_last() const { return pad_was_last_; }
    [[nodiscard]] static Keycaps keycaps();
    [[nodiscard]] bool asked_to_quit() const { return asked_to_quit_; }

private:
    void tap(Control control);

    std::vector<int> pads_;  // SDL's instance ids
    std::vector<Control> taps_;
    std::size_t taps_before_poll_ = 0;
    Vec2 mouse_travel_;
    bool pad_was_last_ = false;
    bool asked_to_quit_ = false;
};

}  // namespace murk
