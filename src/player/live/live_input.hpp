// Turns the devices into each tick's input, and records it.
#pragma once

#include "platform/window.hpp"
#include "player/bindings.hpp"
#include "player/recorder.hpp"
#include "player/session.hpp"

namespace murk {

class LiveInput {
public:
    /// `preferences` are the player's own, and never a demo's copy.
    LiveInput(const Devices& devices, const Window& window, Preferences& preferences)
        : devices_(devices), window_(window), preferences_(preferences) {}

    /// Throws a ContentError.
    void begin_recording(const Path& path, const Start& start, OwnActions own);
    /// False if there was none.
    bool end_recording();

    /// Changes an option that no input would change again in a replay, and records that.
    void choose(Session& session, const Assignment& option);
    /// The same, just before the next tick.
    void choose_later(Assignment option) { late_options_.push_back(std::move(option)); }
    /// Has the next tick open the pause menu, unless a menu is open.
    void interrupt() { interrupted_ = true; }
    /// Has prompts name keys as the user's keyboard does.
    void follow_keyboard_layout();

    /// `mouse_turn` is the part of the mouse's travel that this tick should look by.
    TickInput next(Session& session, Vec2 mouse_turn);

private:
    TickInput capture_binding(Session& session, const KeySlot& slot);
    TickInput read_bindings(const Session& session, Vec2 mouse_turn);

    const Devices& devices_;
    const Window& window_;
    Preferences& preferences_;
    Bindings bindings_;
    std::map<std::string, std::string> keycaps_;
    std::vector<Assignment> late_options_;
    std::optional<Recorder> recorder_;
    bool has_ticked_ = false;
    bool interrupted_ = false;
};

/// Whether the view is one of a room's cameras, which the mouse does not turn.
inline bool has_fixed_camera(const Session& session) {
    return !session.game().status().camera.empty();
}

}  // namespace murk
