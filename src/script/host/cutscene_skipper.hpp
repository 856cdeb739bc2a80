// Skips a cutscene by playing through it unseen, so that all is left as if it had been watched.
#pragma once

#include <array>
#include <cstdint>

struct lua_State;

namespace murk {

class ScriptHost;

class CutsceneSkipper {
public:
    /// Call this after the scripts' tick.
    void tick(ScriptHost& host);
    /// Call this when a script asks about the player's input.
    void note_input_read(ScriptHost& host);
    /// Call this when a script begins a timed wait.
    void note_wait(ScriptHost& host, lua_State* thread, std::int64_t ticks);

private:
    /// Judges by what the scripts have done since the last call.
    bool scene_needs_player();
    void watch_key(const ScriptHost& host);
    void draw_hint(ScriptHost& host) const;
    void fast_forward(ScriptHost& host);

    int scene_ticks_ = 0;
    int held_ticks_ = 0;  // of a hold that began during the scene
    int hint_ticks_ = 0;  // left
    int ticks_to_skip_ = 0;

    bool scene_read_input_ = false;
    bool others_read_input_ = false;
    /// Hashes of where the scene last waited, and of its counters then. The latest is first.
    std::array<std::uint64_t, 8> last_waits_{};
    std::int64_t looped_ticks_ = 0;  // for which it has only repeated those
    std::int64_t wait_left_ = 0;     // ticks; past its end the scene has left the loop
};

}  // namespace murk
