#include "game/enemy/enemy_ref.hpp"

namespace murk {
namespace {

void stand_idle(EnemyRef& self) {
    stand(self.figure, self.rules.clips.idle, self.rules.walk.clip, 0.25f);
}

void lie_dormant(EnemyRef& self) {
    const auto& clips = self.rules.clips;
    Figure& figure = self.figure;
    if (figure.play(clips.dormant)) return;
    if (!figure.play(clips.die, {.loop = false, .fade = 0, .restart = true}))
        return stand_idle(self);
    Playback& lying = figure.animator.layers.back();
    lying.time = lying.time_before = figure.model->clips[*clips.die].seconds;
    lying.fresh = false;
}

/// An enemy that lies as if dead, and has no `wake` clip, plays its death backwards.
void get_up(EnemyRef& self) {
    const auto& clips = self.rules.clips;
    Figure& figure = self.figure;
    const bool lies = clips.die && playing_clip(figure.animator, *figure.model) ==
                                       &figure.model->clips[*clips.die];
    const ClipChoice clip = clips.wake || !lies ? clips.wake : clips.die;
    if (!clip) return;
    figure.play(clip, {.loop = false, .speed = clips.wake ? 1.0f : -1.0f, .restart = true});
    self.enemy.wait = static_cast<int>(figure.model->clips[*clip].seconds * ticks_a_second);
}

const EnemyRules::Pace& pace_for(const EnemyRules& rules, float speed) {
    return speed > std::max(glm::mix(rules.walk.speed, rules.run.speed, 0.3f), rules.walk.speed) *
                       1.01f
               ? rules.run
               : rules.walk;
}

}  // namespace

void play_gesture(EnemyRef& self, ClipChoice clip, int ticks) {
    if (!clip || ticks <= 0) return stand_idle(self);
    const float speed =
        self.figure.model->clips[*clip].seconds * ticks_a_second / static_cast<float>(ticks);
    self.figure.play(
        clip,
        {.loop = false, .speed = std::clamp(speed, 0.5f, 3.0f), .fade = 0.08f, .restart = true});
}

void show_state(EnemyRef& self) {
    const EnemyRules& rules = self.rules;
    switch (self.enemy.state) {
        case EnemyState::Dormant: return lie_dormant(self);
        case EnemyState::Wake: return get_up(self);
        case EnemyState::Alert:
            play_voice(self, rules.sounds.alert);
            return play_gesture(self, rules.clips.alert, self.enemy.wait);
        case EnemyState::Stagger: return play_gesture(self, rules.clips.hurt, self.enemy.wait);
        case EnemyState::Dead:
            play_voice(self, rules.sounds.die);
            if (self.figure.play(rules.clips.die, {.loop = false, .fade = 0.1f, .restart = true}))
                return;
            return stop(self.figure.animator);
        case EnemyState::Hold: return;
        default: return stand_idle(self);
    }
}

void show_gait(EnemyRef& self, bool scripted) {
    constexpr float standing = 0.1f;  // m/s
    constexpr float smoothing = 0.2f;
    const Vec3 velocity = horizontal(self.walker.mover.velocity);
    const bool backwards = glm::dot(velocity, look_direction(self.walker.yaw)) < 0;
    float& pace = self.enemy.pace;
    pace = glm::mix(pace, glm::length(velocity) * (backwards ? -1.0f : 1.0f), smoothing);
    if (std::abs(pace) < 1e-3f) pace = 0;

    Figure& figure = self.figure;
    const EnemyRules::Pace& gait = pace_for(self.rules, pace);
    if (std::abs(pace) > standing && gait.clip) {
        constexpr float fastest = 4;  // Above this rate, slipping feet look better.
        figure.play(gait.clip, {.speed = std::clamp(pace / gait.clip_speed, -fastest, fastest),
                                .fade = 0.25f});
        return;
    }
    // A clip that a script started is left alone.
    const std::vector<Playback>& layers = figure.animator.layers;
    if (!layers.empty()) {
        const auto playing = static_cast<std::uint32_t>(layers.back().clip);
        const bool walking = playing == self.rules.walk.clip || playing == self.rules.run.clip;
        if (!walking && (scripted || figure.is_playing_once())) return;
    }
    stand_idle(self);
}

void show_collapse(EnemyRef& self) {
    constexpr float sinking_ticks = 30, heap = 0.1f;
    const bool sinks = self.enemy.state == EnemyState::Dead && !self.rules.clips.die;
    const float sunk =
        sinks ? std::min(static_cast<float>(self.enemy.ticks) / sinking_ticks, 1.0f) : 0;
    self.figure.scale.y = self.rules.scale * glm::mix(1.0f, heap, sunk * sunk);
}

void play_voice(const EnemyRef& self, std::string_view sound) {
    self.world.play_sound(sound, self.feet() + up * self.walker.settings.radii.y);
}

}  // namespace murk
