// Which clips a model is playing. It is plain data, so it can be saved, and it moves only in ticks.
#pragma once

#include "asset/model.hpp"

namespace murk {

struct PlayOptions {
    bool loop = true;      // otherwise the last pose is held
    float speed = 1;       // negative plays backwards, from the end
    float fade = 0.15f;    // seconds to blend from whatever was playing
    bool restart = false;  // start again even if this is the clip that is playing
};

struct Playback {
    std::int32_t clip = -1;  // into Model::clips, or -1 for the rest pose
    bool loop = true;
    bool fresh = true;  // no tick has passed yet
    float speed = 1;
    double time = 0;  // seconds; carries on past the end of a loop
    double time_before = 0;
    float blend = 1;  // how far it has taken over from those under it
    float blend_before = 1;
    float blend_step = 1;
};

struct Animator {
    std::vector<Playback> layers;  // the last is the one playing; the others are fading out
};

/// Asking for the clip that is playing changes only its speed and looping, so this may be called
/// every tick. An unknown name throws a ContentError that lists the clips.
void play(Animator& animator, const Model& model, std::string_view clip,
          const PlayOptions& options = {});
void play(Animator& animator, const Model& model, std::uint32_t clip,
          const PlayOptions& options = {});
/// Fades to the rest pose.
void stop(Animator& animator, float fade = PlayOptions{}.fade);

/// Moves on by a sixtieth of a second. Appends to `events`, in order, each one that the playing
/// clip passes. The names last as long as the model.
void advance(Animator& animator, const Model& model,
             std::vector<std::string_view>* events = nullptr);

/// Null for the rest pose, and for a saved clip that the model no longer has.
const Clip* clip_of(const Playback& playback, const Model& model);
const Clip* playing_clip(const Animator& animator, const Model& model);
/// True once a held clip has reached its end, and when nothing is playing.
bool has_finished(const Animator& animator, const Model& model);

/// Where on the clip, from 0, a playback is after `time` seconds.
float time_in_clip(const Clip& clip, double time, bool loop);

}  // namespace murk
