// What should be heard, as data. Like a Frame, a SoundFrame is cleared and refilled.
#pragma once

#include <optional>

#include "asset/sound.hpp"
#include "core/math.hpp"

namespace murk {

/// Only effects pass through the reverb.
enum class Bus : std::uint8_t { Effects, Music };

/// A sound, and where and how it is played.
struct SoundCue {
    Ref<Sound> sound;
    Bus bus = Bus::Effects;
    std::optional<Vec3> position;  // none plays it unpanned, at any distance
    float range = 20;              // metres; the gain is (1 - distance / range)^2
    float volume = 1;              // multiplies the samples
    float pitch = 1;               // 2 is an octave up and twice as fast
    float muffling = 0;            // 0 to 1: the share of the sound that is heard through a wall
    std::uint32_t handle = 0;      // lets later frames change a one-shot; 0 for none
};

/// Plays for as long as each frame lists its id, and follows changes to its cue. A new id fades
/// in, a missing one fades out, and a new sound under an old id does both.
struct SoundLoop {
    std::uint64_t id = 0;
    SoundCue cue;
    float fade = 0.5f;  // seconds
};

struct ReverbSettings {
    float amount = 0;   // 0 is dry; at 1 the echo is about as loud as the sound
    float size = 0.5f;  // 0 is a closet whose echo lasts 0.3 s, 1 a cavern whose echo lasts 4.8 s
};

/// Each multiplies the samples, and runs from 0 to 1.
struct BusVolumes {
    float master = 1, effects = 1, music = 1;
};

struct SoundFrame {
    Placement listener;  // faces along -Z, with +X to its right
    ReverbSettings reverb;
    BusVolumes volumes;
    std::vector<SoundLoop> loops;     // all that should be heard now, however far away
    std::vector<SoundCue> one_shots;  // those started since the last frame
    std::vector<SoundCue> changes;    // for the one-shots that have these handles

    void clear() {
        loops.clear();
        changes.clear();
        one_shots.clear();
    }
};

}  // namespace murk
