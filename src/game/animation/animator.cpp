#include "game/animation/animator.hpp"

#include "core/problem.hpp"
#include "core/tick.hpp"

namespace murk {
namespace {

constexpr double animation_tick = 1.0 / ticks_a_second;
/// Key times are floats, so a key meant to fall on a tick may miss it by this many seconds.
constexpr double key_slack = 1e-4;
constexpr float fastest_playback = 1000;
constexpr std::size_t most_layers = 8;

bool can_loop(const Clip& clip) {
    constexpr float shortest_loop = 1e-3f;
    return clip.loop_seconds >= shortest_loop;
}

void fade_in(Animator& animator, Playback playback, float seconds) {
    std::vector<Playback>& layers = animator.layers;
    // The first clip starts at once, since fading from the rest pose would show that pose.
    if (!layers.empty() && seconds > animation_tick) {
        playback.blend = playback.blend_before = 0;
        playback.blend_step = static_cast<float>(animation_tick / seconds);
    } else {
        layers.clear();
    }
    if (layers.size() >= most_layers) {
        layers.erase(
            std::ranges::min_element(layers.begin() + 1, layers.end(), {}, &Playback::blend));
    }
    layers.push_back(playback);
}

/// An event belongs to the tick that arrives at it, or to the first tick if the clip starts on it.
void collect_events(const Playback& playback, const Clip& clip,
                    std::vector<std::string_view>& events) {
    const bool forwards = playback.time >= playback.time_before;
    const double way = forwards ? 1 : -1;
    const double travelled = std::abs(playback.time - playback.time_before);
    const auto collect_pass = [&](double pass) {
        for (std::size_t i = 0; i < clip.events.size(); ++i) {
            const ClipEvent& event = clip.events[forwards ? i : clip.events.size() - 1 - i];
            const double at = event.time + pass * clip.loop_seconds;
            const bool ahead = at * way > playback.time_before * way + key_slack;
            const bool reached = at * way <= playback.time * way + key_slack;
            const bool at_start =
                playback.fresh && pass == 0 && std::abs(at - playback.time_before) <= key_slack;
            if ((ahead && reached) || at_start) events.emplace_back(event.name);
        }
    };
    if (!playback.loop || !can_loop(clip)) return collect_pass(0);
    const double first = std::floor(playback.time_before / clip.loop_seconds) - way;
    for (int i = 0; i <= travelled / clip.loop_seconds + 3; ++i) collect_pass(first + i * way);
}

void advance_layer(Playback& playback, const Clip* clip) {
    playback.blend_before = playback.blend;
    playback.blend += playback.blend_step;
    if (playback.blend > 1 - 1e-4f) playback.blend = 1;
    playback.time_before = playback.time;
    playback.time += playback.speed * animation_tick;
    if (clip && !playback.loop) playback.time = std::clamp<double>(playback.time, 0, clip->seconds);
}

}  // namespace

void play(Animator& animator, const Model& model, std::string_view clip,
          const PlayOptions& options) {
    const std::optional<std::uint32_t> found = find_clip(model, clip);
    if (!found) throw ContentError{{}, no_such_clip(model, clip)};
    play(animator, model, *found, options);
}

void play(Animator& animator, const Model& model, std::uint32_t clip, const PlayOptions& options) {
    const Clip& chosen = model.clips.at(clip);
    const float speed = std::isnan(options.speed)
                            ? 1
                            : std::clamp(options.speed, -fastest_playback, fastest_playback);
    if (options.restart || playing_clip(animator, model) != &chosen) {
        const double time = speed < 0 ? chosen.seconds : 0;
        fade_in(animator, {static_cast<std::int32_t>(clip), options.loop, true, speed, time, time},
                options.fade);
        return;
    }
    Playback& playback = animator.layers.back();
    if (playback.loop && !options.loop) {
        playback.time = std::min(time_in_clip(chosen, playback.time, true), chosen.seconds);
        playback.time_before = playback.time;
    }
    playback.loop = options.loop;
    playback.speed = speed;
}

std::optional<std::uint32_t> first_clip_of(const Model& model,
                                           std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const auto clip = find_clip(model, name)) return clip;
    }
    return std::nullopt;
}

void stop(Animator& animator, float fade) {
    if (!animator.layers.empty() && animator.layers.back().clip >= 0) fade_in(animator, {}, fade);
}

void advance(Animator& animator, const Model& model, std::vector<std::string_view>* events) {
    std::vector<Playback>& layers = animator.layers;
    if (layers.empty()) return;
    for (Playback& layer : layers) advance_layer(layer, clip_of(layer, model));
    const Clip* clip = playing_clip(animator, model);
    if (events && clip && !clip->events.empty()) collect_events(layers.back(), *clip, *events);
    layers.back().fresh = false;

    auto lowest_seen = layers.end() - 1;
    while (lowest_seen != layers.begin() && lowest_seen->blend_before < 1) --lowest_seen;
    layers.erase(layers.begin(), lowest_seen);
}

const Clip* clip_of(const Playback& playback, const Model& model) {
    const bool exists = playback.clip >= 0 && playback.clip < std::ssize(model.clips);
    return exists ? &model.clips[playback.clip] : nullptr;
}

const Clip* playing_clip(const Animator& animator, const Model& model) {
    return animator.layers.empty() ? nullptr : clip_of(animator.layers.back(), model);
}

bool has_finished(const Animator& animator, const Model& model) {
    const Clip* clip = playing_clip(animator, model);
    if (!clip) return true;
    const Playback& playback = animator.layers.back();
    if (playback.loop || playback.fresh) return false;
    return (playback.speed < 0 ? playback.time : clip->seconds - playback.time) <= key_slack;
}

float time_in_clip(const Clip& clip, double time, bool loop) {
    if (!loop || !can_loop(clip))
        return static_cast<float>(std::clamp<double>(time, 0, clip.seconds));
    const double passes = std::floor((time + key_slack) / clip.loop_seconds);
    return static_cast<float>(std::max(time - passes * clip.loop_seconds, 0.0));
}

}  // namespace murk
