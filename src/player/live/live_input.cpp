#include "player/live/live_input.hpp"

#include "core/format.hpp"
#include "frame/view.hpp"

namespace murk {
namespace {

/// The flags that a replay needs in order to begin as this run did.
std::string recording_heading(const Start& start) {
    std::string flags;
    if (!start.level.empty()) flags += format_text(" --level '{}'", start.level);
    if (const auto& feet = start.position)
        flags += format_text(" --player={},{},{}", feet->x, feet->y, feet->z);
    if (start.yaw) flags += format_text(" --yaw={}", *start.yaw);
    for (const auto& [key, value] : start.overrides)
        flags += format_text(" --set '{}={}'", key, value);
    return flags.empty() ? "A Murk recording." : "A Murk recording. Replay it with:" + flags;
}

}  // namespace

void LiveInput::begin_recording(const Path& path, const Start& start, OwnActions own) {
    recorder_.emplace(path, recording_heading(start), own);
    for (const Assignment& option : preferences_.chosen()) recorder_->add(option);
}

bool LiveInput::end_recording() {
    const bool was_recording = recorder_.has_value();
    recorder_.reset();
    return was_recording;
}

void LiveInput::follow_keyboard_layout() {
    const std::map<std::string, std::string> before = std::exchange(keycaps_, Devices::keycaps());
    for (const auto& [key, cap] : before) {
        if (!keycaps_.contains(key)) choose_later({"keycap." + key, key});
    }
    for (const auto& [key, cap] : keycaps_) {
        const auto known = before.find(key);
        if (known == before.end() || known->second != cap) choose_later({"keycap." + key, cap});
    }
}

TickInput LiveInput::next(Session& session, Vec2 mouse_turn) {
    const Device device = devices_.pad_was_last() ? Device::Pad : Device::Keyboard;
    if (device != preferences_.device)
        choose_later({"device", device == Device::Pad ? "pad" : "keyboard"});
    // A replay takes the options before its first tick to have held from the start.
    if (std::exchange(has_ticked_, true)) {
        for (const Assignment& option : std::exchange(late_options_, {})) choose(session, option);
    }
    const std::optional<KeySlot> slot = preferences_.awaited;
    TickInput input = slot ? capture_binding(session, *slot) : read_bindings(session, mouse_turn);
    const Interface& interface = session.interface();
    const bool is_in_play =
        interface.plays_movie() || (!interface.is_paused() && !interface.at_title());
    if (std::exchange(interrupted_, false) && is_in_play) input.hold(Action::Pause);
    if (recorder_) recorder_->add(input);
    return input;
}

void LiveInput::choose(Session& session, const Assignment& option) {
    if (recorder_) recorder_->add(option);
    LiveOptions& options = session.interface().options();
    // The demo plays with a copy.
    if (&options.preferences() != &preferences_) preferences_.set(option);
    options.choose(option);
}

TickInput LiveInput::capture_binding(Session& session, const KeySlot& slot) {
    const Keymap before = session.interface().options().keymap();
    Keymap changed = before;
    TickInput input = bindings_.capture(devices_, slot, changed);
    for (const Assignment& option : changed.changes_from(before)) choose(session, option);
    return input;
}

TickInput LiveInput::read_bindings(const Session& session, Vec2 mouse_turn) {
    using enum Bindings::Mode;
    const Interface& interface = session.interface();
    const Settings& settings = session.game().settings();
    const bool pointing = interface.wants_pointer();
    const Bindings::Mode in_play = has_fixed_camera(session) ? FixedCamera : FirstPerson;
    TickInput input = bindings_.read(devices_, interface.options().keymap(), settings.controls,
                                     pointing ? Vec2{} : mouse_turn, pointing ? Menu : in_play);
    if (pointing && (mouse_turn != Vec2{} || input.holds(Action::Click))) {
        const Rect area = picture_area(window_.pixel_size(), settings.look.height,
                                       settings.window.scaling, settings.look.aspect);
        const IVec2 margin{interface_margin(settings.look.aspect), 0};
        input.pointer = (window_.pointer() - IVec2{area.x, area.y}) *
                            (interface_size + 2 * margin) / IVec2{area.width, area.height} -
                        margin;
    }
    return input;
}

}  // namespace murk
