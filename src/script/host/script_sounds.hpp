// The sounds that scripts have started, and can still change through a handle.
#pragma once

#include "game/world/world.hpp"

struct lua_State;

namespace murk {

struct ScriptSound {
    std::string name;
    SoundCue cue;
    bool loops = false;
    std::string level;       // the only one in which it is heard, if it has a position
    std::string followed;    // the name of the entity whose position it takes
    float seconds_left = 0;  // of a one-shot, at a pitch of 1
    float fade_goal = 0;     // a volume
    int fade_ticks = 0;      // left
    bool stops = false;      // once its fade is over

    /// With no time, the change is made at once.
    void fade_to(float volume, float seconds);
};

class ScriptSounds {
public:
    /// Starts a sound in `world`, which is heard if that is `current`. Returns its handle.
    /// Throws a ContentError if there are too many loops.
    std::uint32_t start(ScriptSound sound, World& world, const World& current);
    /// Returns null once the sound is over.
    [[nodiscard]] ScriptSound* find(std::uint32_t handle);
    void stop(std::uint32_t handle, float fade_seconds = 0);

    void tick(const World& world);
    void describe(const World& world, SoundFrame& frame);
    void serialize(Archive archive, const Content& content);

private:
    std::vector<ScriptSound> sounds_;  // oldest first
    std::vector<SoundCue> silenced_;   // one-shots that were stopped since the last frame
    std::uint32_t handles_made_ = 0;
};

/// The userdata that stands for a sound in Lua.
struct SoundHandle {
    static constexpr const char* type = "sound";

    std::uint64_t serial;
    std::uint32_t handle;
};

void push_sound(lua_State* lua, std::uint32_t handle);
std::optional<std::uint32_t> sound_at(lua_State* lua, int index);

}  // namespace murk
