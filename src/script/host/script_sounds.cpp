#include "script/host/script_sounds.hpp"

#include "game/base/values.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr std::size_t most_sounds = 256;  // of loops, and of one-shots: far more than can be heard

/// Returns false if the sound has ended.
bool tick_sound(ScriptSound& sound, const World& world) {
    if (sound.fade_ticks > 0)
        sound.cue.volume += (sound.fade_goal - sound.cue.volume) / float(sound.fade_ticks--);
    if (!sound.followed.empty() && sound.level == world.level->name) {
        const Entity entity = world.find(sound.followed);
        if (entity == no_entity && sound.loops) return false;
        if (entity != no_entity) sound.cue.position = world.placement_of(entity).position;
    }
    if (!sound.loops) sound.seconds_left -= sound.cue.pitch * tick_seconds;
    return (sound.loops || sound.seconds_left > 0) && !(sound.stops && sound.fade_ticks == 0);
}

void serialize_sound(Archive archive, ScriptSound& sound) {
    archive("name", sound.name);
    archive("handle", sound.cue.handle);
    archive("position", sound.cue.position);
    archive("range", sound.cue.range, 0.1f, 10'000);
    archive("volume", sound.cue.volume, 0, 10);
    archive("pitch", sound.cue.pitch, 0.1f, 10);
    archive("loops", sound.loops);
    archive("level", sound.level);
    archive("followed", sound.followed);
    archive("seconds_left", sound.seconds_left);
    archive("fade_goal", sound.fade_goal, 0, 10);
    archive("fade_ticks", sound.fade_ticks, 0, std::numeric_limits<int>::max());
    archive("stops", sound.stops);
    if (sound.cue.position) sound.cue.position = sanitized(*sound.cue.position);
}

}  // namespace

void ScriptSound::fade_to(float volume, float seconds) {
    fade_goal = volume;
    fade_ticks = seconds > 0 ? static_cast<int>(ticks_in(seconds)) : 0;
    if (fade_ticks == 0) cue.volume = volume;
}

std::uint32_t ScriptSounds::start(ScriptSound sound, World& world, const World& current) {
    if (std::ranges::count(sounds_, sound.loops, &ScriptSound::loops) >=
        std::ptrdiff_t{most_sounds}) {
        if (sound.loops)
            refuse("{} sounds are looping; keep their handles, and stop some", most_sounds);
        sounds_.erase(std::ranges::find(sounds_, false, &ScriptSound::loops));
    }
    sound.cue.handle = ++handles_made_;
    if (sound.cue.position) sound.level = world.level->name;
    if (!sound.loops) {
        if (&world != &current) return handles_made_;
        sound.seconds_left = sound.cue.sound->seconds();
        if (world.sounds.size() < most_sounds) {
            world.sounds.push_back(sound.cue);
            // The mixer would pass over a silent one-shot, though it may yet fade in.
            world.sounds.back().volume = std::max(sound.cue.volume, 1e-6f);
        }
    }
    sounds_.push_back(std::move(sound));
    return handles_made_;
}

ScriptSound* ScriptSounds::find(std::uint32_t handle) {
    const auto found = std::ranges::find(sounds_, handle,
                                         [](const ScriptSound& sound) { return sound.cue.handle; });
    return found == sounds_.end() ? nullptr : &*found;
}

void ScriptSounds::stop(std::uint32_t handle, float fade_seconds) {
    ScriptSound* sound = find(handle);
    if (sound == nullptr) return;
    sound->fade_to(0, fade_seconds);
    sound->stops = true;
    if (sound->fade_ticks > 0) return;
    if (!sound->loops) {
        // A replay never listens, and must not pile them up.
        if (silenced_.size() == most_sounds) silenced_.erase(silenced_.begin());
        silenced_.push_back(sound->cue);
    }
    sounds_.erase(sounds_.begin() + (sound - sounds_.data()));
}

void ScriptSounds::tick(const World& world) {
    for (std::size_t i = sounds_.size(); i-- > 0;) {
        ScriptSound& sound = sounds_[i];
        if (tick_sound(sound, world)) continue;
        // The mixer may be a little behind, so a one-shot that has run out is not cut short.
        if (sound.stops)
            stop(sound.cue.handle);
        else
            sounds_.erase(sounds_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void ScriptSounds::describe(const World& world, SoundFrame& frame) {
    constexpr std::uint64_t first_id = 1 << 8;  // after the music's and the ambience's
    constexpr float click_fade = 0.02f;         // seconds
    for (const ScriptSound& sound : sounds_) {
        if (sound.cue.position && sound.level != world.level->name) continue;
        if (sound.loops)
            frame.loops.push_back({first_id + sound.cue.handle, sound.cue, click_fade});
        else
            frame.changes.push_back(sound.cue);
    }
    frame.changes.insert(frame.changes.end(), silenced_.begin(), silenced_.end());
    silenced_.clear();
}

void ScriptSounds::serialize(Archive archive, const Content& content) {
    if (handles_made_ == 0 && !archive.is_reading()) return;
    const std::uint32_t made_by_top_levels = handles_made_;
    archive("sounds_made", handles_made_);
    handles_made_ = std::max(handles_made_, made_by_top_levels);
    const std::optional<Archive> list = archive.entry("sounds");
    if (!list) return;
    const std::size_t count = std::min(list->list(sounds_.size()), 2 * most_sounds);
    if (archive.is_reading()) sounds_.assign(count, {});
    for (std::size_t i = 0; i < count; ++i) {
        serialize_sound(list->item(i), sounds_[i]);
        sounds_[i].cue.sound = content.find<Sound>(sounds_[i].name);
    }
    // An update of the game may have removed a sound.
    std::erase_if(sounds_, [](const ScriptSound& sound) { return !sound.cue.sound; });
}

void push_sound(lua_State* lua, std::uint32_t handle) {
    new (lua_newuserdatauv(lua, sizeof(SoundHandle), 0))
        SoundHandle{Sandbox::of(lua).next_serial(), handle};
    luaL_setmetatable(lua, SoundHandle::type);
}

std::optional<std::uint32_t> sound_at(lua_State* lua, int index) {
    const auto* value = static_cast<SoundHandle*>(luaL_testudata(lua, index, SoundHandle::type));
    return value == nullptr ? std::nullopt : std::optional{value->handle};
}

}  // namespace murk
