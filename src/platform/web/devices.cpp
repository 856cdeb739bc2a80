#include "platform/devices.hpp"

#include <algorithm>
#include <utility>

#include "platform/web/page.hpp"

namespace murk {

Devices::Devices() = default;
Devices::~Devices() = default;

// The page reports a lost gamepad as a loss of focus, which pauses the game in the same way.
DeviceNews Devices::poll() {
    PageState& page = page_state();
    taps_before_poll_ = taps_.size();
    for (const Control control : std::exchange(page.taps, {})) taps_.push_back(control);
    mouse_travel_ += std::exchange(page.mouse_travel, {});
    pad_was_last_ = page.pad_was_last;
    return {.layout_changed = std::exchange(page.keycaps_changed, false)};
}

float Devices::amount(Control control) const {
    if (std::ranges::count(taps_, control) > 0) return 1;
    for (const auto& [held, amount] : page_state().amounts) {
        if (held == control) return amount;
    }
    return 0;
}

std::vector<Control> Devices::held() const {
    std::vector<Control> down;
    const auto add = [&](Control control) {
        if (std::ranges::count(down, control) == 0) down.push_back(control);
    };
    for (const auto& [control, amount] : page_state().amounts) {
        if (amount > 0.5f) add(control);
    }
    std::ranges::for_each(taps_, add);
    return down;
}

Keycaps Devices::keycaps() {
    return page_state().keycaps;
}

}  // namespace murk
