// Sounds, their handles, and music.
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

float volume_from(const Argument& volume) {
    return static_cast<float>(volume.number(0, 10));
}

float pitch_from(const Argument& pitch) {
    return static_cast<float>(pitch.number(0.1, 10));
}

float fade_from(const Argument& seconds) {
    return seconds.number_or(0, 0, longest_seconds);
}

int murk_sound(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    World& world = host.hook_world();
    host.sandbox.charge(lua, 100);
    ScriptSound sound{Argument{lua, 1, "name"}.text()};
    SoundCue& cue = sound.cue;
    cue.sound = world.content.get<Sound>(sound.name);
    const Options options{
        lua, 2, {"position", "volume", "pitch", "range", "loop", "follow", "fade"}};
    if (const Argument at = options["position"]; at.given()) cue.position = at.position();
    if (const Argument follow = options["follow"]; follow.given()) {
        if (cue.position) refuse("give a sound 'position' or 'follow', and not both");
        const Entity entity = follow.entity_in(world, "'follow'");
        // The player is where the listener is, in whichever level.
        if (entity != world.player) {
            sound.followed = world.identity_of(entity).name;
            cue.position = follow.position();
        }
    }
    if (const Argument pitch = options["pitch"]; pitch.given()) cue.pitch = pitch_from(pitch);
    cue.range = options["range"].number_or(cue.range, 0.1, 10'000);
    sound.loops = options["loop"].boolean_or(false);
    const Argument volume = options["volume"];
    cue.volume = 0;
    sound.fade_to(volume.given() ? volume_from(volume) : 1, fade_from(options["fade"]));
    push_sound(lua, host.sounds.start(std::move(sound), world, host.world()));
    return 1;
}

int murk_music(lua_State* lua) {
    World& world = host_of(lua).hook_world();
    const std::string name = Argument{lua, 1, "name"}.text_or("");
    if (!name.empty()) (void)world.content.get<Sound>(name);
    world.settings.sound.music = name;
    return 0;
}

std::uint32_t own_handle(lua_State* lua) {
    const std::optional<std::uint32_t> handle = sound_at(lua, 1);
    if (!handle) refuse("call this with a colon, as in sound:stop()");
    return *handle;
}

/// Returns null if the sound is over, or is fading out for good.
ScriptSound* changeable_sound(lua_State* lua) {
    ScriptSound* sound = host_of(lua).sounds.find(own_handle(lua));
    return sound != nullptr && !sound->stops ? sound : nullptr;
}

int sound_stop(lua_State* lua) {
    const std::uint32_t handle = own_handle(lua);
    const float seconds = fade_from({lua, 2, "seconds"});
    // A tick hook may ask again in every tick, which must not put off the end of the fade.
    if (seconds == 0 || changeable_sound(lua) != nullptr) host_of(lua).sounds.stop(handle, seconds);
    return 0;
}

int sound_fade(lua_State* lua) {
    ScriptSound* sound = changeable_sound(lua);
    const float volume = volume_from({lua, 2, "volume"}), seconds = fade_from({lua, 3, "seconds"});
    if (sound != nullptr) sound->fade_to(volume, seconds);
    return 0;
}

int sound_index(lua_State* lua) {
    enum Field : std::uint8_t { Volume, Pitch, Playing, Stop, Fade };
    static const std::vector<std::string> names{"volume", "pitch", "playing", "stop", "fade"};
    const ScriptSound* sound = host_of(lua).sounds.find(own_handle(lua));
    const std::size_t field =
        require_one_of("sound field", Argument{lua, 2, "field"}.text(), names);
    if (field == Volume) return give(lua, sound != nullptr ? sound->cue.volume : 0);
    if (field == Pitch) return give(lua, sound != nullptr ? sound->cue.pitch : 1);
    if (field == Playing) return give(lua, sound != nullptr);
    push_binding(lua, field == Stop ? sound_stop : sound_fade);
    return 1;
}

int sound_assign(lua_State* lua) {
    ScriptSound over;
    ScriptSound* found = changeable_sound(lua);
    ScriptSound& sound = found != nullptr ? *found : over;
    const std::string_view field = Argument{lua, 2, "field"}.view();
    if (field == "volume") {
        sound.fade_to(volume_from({lua, 3, "volume"}), 0);
    } else if (field == "pitch") {
        sound.cue.pitch = pitch_from({lua, 3, "pitch"});
    } else {
        refuse("a sound's '{}' cannot be set, but its 'volume' and 'pitch' can", field);
    }
    return 0;
}

int sound_equal(lua_State* lua) {
    return give(lua, sound_at(lua, 1) == sound_at(lua, 2));
}

void define_sound_type(lua_State* lua) {
    push_sealed_metatable(
        lua, SoundHandle::type,
        {{"__index", sound_index}, {"__newindex", sound_assign}, {"__eq", sound_equal}});
    lua_pop(lua, 1);
}

}  // namespace

const ApiPart sound_api{.functions = {{"sound", murk_sound}, {"music", murk_music}},
                        .open = define_sound_type};

}  // namespace murk
