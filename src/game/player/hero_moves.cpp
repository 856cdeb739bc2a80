#include "game/player/hero_moves.hpp"

#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

using ClipNumber = std::optional<std::uint32_t>;

bool is_playing(const Figure& figure, ClipNumber clip) {
    return clip && playing_clip(figure.animator, *figure.model) == &figure.model->clips[*clip];
}

/// Is true if the clip is playing, and has over a tick to go. At its very end it would wrap.
bool is_partway(const Figure& figure, ClipNumber clip) {
    return is_playing(figure, clip) && figure.animator.layers.back().time + 1.5f * tick_seconds <
                                           figure.model->clips[*clip].seconds;
}

/// Plays a clip to its end and holds it there. It counts as a loop, so that any move may end it.
bool play_through(Figure& figure, ClipNumber clip) {
    const bool has_ended = is_playing(figure, clip) && !is_partway(figure, clip);
    return figure.play(clip, {.speed = has_ended ? 0.0f : 1.0f, .fade = 0.08f});
}

}  // namespace

bool is_hero_stepping(const World& world) {
    const Vec3 velocity = horizontal(world.player_walker().mover.velocity);
    return glm::length(velocity) > 0.08f * world.settings.player.walk_speed &&
           !world.registry.all_of<Rider>(world.player);
}

bool play_off_ground_clip(const World& world, const Gait& gait, Figure& figure) {
    if (world.level->fixed_cameras || !shows_hero(world) ||
        world.registry.all_of<Rider>(world.player))
        return false;
    const Mover& mover = world.player_walker().mover;
    if (const Stance stance = player_body(world).posture.stance; stance != Stance::Walking) {
        const float treading = stance == Stance::Climbing ? 0 : 0.4f;
        const float rate = glm::length(mover.velocity) / gait.walk.speed;
        return figure.play(gait.walk.clip, {.speed = std::clamp(rate, treading, 1.5f)});
    }
    const Model& model = *figure.model;
    const ClipNumber jump = first_clip_of(model, {"jump", "jump_start"}),
                     fall = first_clip_of(model, {"fall", "falling", "jump_loop"}),
                     land = first_clip_of(model, {"land", "landing", "jump_land"});
    constexpr float least_fall = 3.5f;  // m/s; a drop from a step is slower
    if (mover.grounded) {
        return (mover.landing_speed > least_fall || is_partway(figure, land)) &&
               !is_hero_stepping(world) && play_through(figure, land);
    }
    const bool rises = mover.velocity.y > 0;
    const bool is_frozen =
        is_playing(figure, gait.run.clip) && figure.animator.layers.back().speed == 0;
    if (!rises && mover.velocity.y > -least_fall && !is_frozen && !is_playing(figure, jump) &&
        !is_playing(figure, fall))
        return false;
    // With neither clip, the run is stopped in mid stride.
    return (rises && play_through(figure, jump)) || figure.play(fall, {.fade = 0.25f}) ||
           play_through(figure, jump) || figure.play(gait.run.clip, {.speed = 0});
}

bool play_stepping_clip(World& world, Gait& gait, Figure& figure) {
    const PlayerBody& body = player_body(world);
    const Model& model = *figure.model;
    const bool carries = body.carried != no_entity;
    if (body.posture.crouched || !(carries || is_following(world))) return false;
    gait.step_length = 0;
    if (!is_hero_stepping(world))
        return carries && figure.play(first_clip_of(model, {"carry", "carry_idle"}));

    // In the body's own space, it faces -Z.
    const Walker& walker = world.player_walker();
    const Vec3 way = look_rotation(-walker.yaw) * horizontal(walker.mover.velocity);
    const bool is_aside = !carries && std::abs(way.x) > 1.2f * std::abs(way.z);
    const bool is_back = !carries && !is_aside && way.z > 0;
    const bool aims = world.weapon_state.aiming;
    // A body that is still turning to the way it goes is not stepping aside.
    const bool faces_camera = std::abs(wrap_degrees(walker.yaw - world.follow.yaw)) < 0.01f;
    if (!carries && (!faces_camera || !(aims || is_aside || is_back))) return false;

    const auto clip_for = [&](std::string_view aimed, std::string_view usual,
                              std::string_view other) {
        return first_clip_of(model, {aims ? aimed : usual, usual, other});
    };
    const ClipNumber clip = carries     ? find_clip(model, "carry_walk")
                            : is_back   ? clip_for("aim_back", "back", "walk_back")
                            : !is_aside ? find_clip(model, "aim_walk")
                            : way.x < 0 ? clip_for("aim_left", "strafe_left", "walk_left")
                                        : clip_for("aim_right", "strafe_right", "walk_right");
    if (!clip) return false;

    // Only a forward walk can be measured. The others are taken to cover a share of the height.
    const Clip& played = model.clips[*clip];
    float cycle = world.settings.player.height * (is_aside ? 0.45f : 0.6f);  // metres
    if (!is_aside && !is_back) {
        const auto [known, is_new] = world.caches.clip_speeds.try_emplace(&played);
        if (is_new) known->second = measure_clip_speed(model, played);
        if (known->second) cycle = *known->second * figure.scale.z * played.loop_seconds;
    }
    const float speed = glm::length(way);
    const float rate = std::clamp(speed * played.loop_seconds / std::max(cycle, 0.01f), 0.5f, 2.5f);
    gait.step_length = speed * std::clamp(played.loop_seconds / (2 * rate), 0.2f, 0.8f);
    return figure.play(clip, {.speed = rate});
}

}  // namespace murk
