// The clips that a model is playing. This is plain data that changes only in ticks, and is saved.
#pragma once

#include "asset/model.hpp"

namespace murk {

struct PlayOptions {
    bool loop = true;      // otherwise the last pose is held
    float speed = 1;       // negative plays backwards, from the end
    float fade = 0.15f;    // seconds to blend from whatever was playing
    bool restart = false;  // restarts the clip even if it is already playing
};

struct Playback {
    std::int32_t clip = -1;  // into Model::clips, or -1 for the rest pose
    bool loop = true;
    bool fresh = true;  // no tick has passed yet
    float speed = 1;
    double time = 0;  // seconds; carries on past the end of a loop
    double time_before = 0;
    float blend = 1;  // 0..1: its weight over the layers under it
    float blend_before = 1;
    float blend_step = 1;
};

struct Animator {
    std::vector<Playback> layers;  // the last is the one playing; the others are fading out
};

/// Starts a clip. If it is already playing, only its speed and looping change, so this may be
/// called in every tick. An unknown name throws a ContentError that lists the clips.
void play(Animator& animator, const Model& model, std::string_view clip,
          const PlayOptions& options = {});
void play(Animator& animator, const Model& model, std::uint32_t clip,
          const PlayOptions& options = {});
/// Finds the first of `names` that is a clip of the model.
std::optional<std::uint32_t> first_clip_of(const Model& model,
                                           std::initializer_list<std::string_view> names);
/// Fades to the rest pose.
void stop(Animator& animator, float fade = PlayOptions{}.fade);

/// Advances by one tick, and appends to `events` the clip events passed, in order. The names are
/// valid for as long as the model.
void advance(Animator& animator, const Model& model,
             std::vector<std::string_view>* events = nullptr);

/// Returns null for the rest pose, and for a saved clip that the model no longer has.
const Clip* clip_of(const Playback& playback, const Model& model);
const Clip* playing_clip(const Animator& animator, const Model& model);
/// Is true once a clip that does not loop has ended, and when nothing is playing.
bool has_finished(const Animator& animator, const Model& model);

/// Converts a playback's running time to seconds from the start of the clip.
float time_in_clip(const Clip& clip, double time, bool loop);

}  // namespace murk
