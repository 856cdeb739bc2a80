#include "game/player/hero.hpp"

#include "core/text.hpp"
#include "game/animation/draw_model.hpp"
#include "game/animation/mannequin.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/vitals.hpp"
#include "game/combat/weapons.hpp"
#include "game/figure/light_probe.hpp"
#include "game/player/hero_moves.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Finds the first of `names` that is a clip, or else the first clip whose name contains one.
std::optional<std::uint32_t> clip_like(const Model& model,
                                       std::initializer_list<std::string_view> names) {
    if (const auto clip = first_clip_of(model, names)) return clip;
    for (const std::string_view name : names) {
        for (std::uint32_t i = 0; i < model.clips.size(); ++i) {
            // Quake II's `crwalk` and `crstand` are crouched.
            const std::string own = lower_case(model.clips[i].name);
            if (own.find(name) != std::string::npos && !own.starts_with("cr")) return i;
        }
    }
    return std::nullopt;
}

/// If the clip cannot be measured, its two steps are taken to cover `cycle` metres.
Gait::Pace pace_of(const Figure& figure, std::optional<std::uint32_t> clip, float stated,
                   float cycle) {
    if (!clip || stated > 0) return {clip, stated > 0 ? stated : 1};
    const Clip& played = figure.model->clips[*clip];
    const std::optional<float> measured = measure_clip_speed(*figure.model, played);
    return {clip,
            measured ? *measured * figure.scale.z : cycle / std::max(played.loop_seconds, 0.1f)};
}

/// Plays the clip for climbing or swimming. Returns false if there is none to play.
bool play_stance_clip(const World& world, const Gait& gait, Figure& figure) {
    const Stance stance = player_body(world).posture.stance;
    const auto clip = stance == Stance::Swimming ? gait.swim : gait.climb;
    if (stance == Stance::Walking || !clip) return false;
    const Vec3 velocity = world.player_walker().mover.velocity;
    const PlayerSettings& player = world.settings.player;
    const float rate = stance == Stance::Swimming
                           ? 0.5f + glm::length(velocity) / player.swim_speed / 2
                       : stance == Stance::Mantling ? 1
                                                    : velocity.y / player.climb_speed;
    return figure.play(clip, {.speed = std::clamp(rate, -2.0f, 2.0f)});
}

using ClipNames = std::initializer_list<std::string_view>;

bool play_looped(Figure& hero, ClipNames names) {
    return hero.play(first_clip_of(*hero.model, names), {.fade = 0.12f});
}

/// Plays the first of `names` that exists, at a speed that makes it last `seconds`.
bool play_once(Figure& hero, ClipNames names, float seconds, bool begins) {
    const auto clip = first_clip_of(*hero.model, names);
    if (!clip) return false;
    const float speed = hero.model->clips[*clip].seconds / std::max(seconds, tick_seconds);
    return hero.play(clip, {.loop = false, .speed = speed, .fade = 0.05f, .restart = begins});
}

bool play_weapon_clip(const WeaponState& weapon_state, const Weapon& weapon, Figure& hero) {
    const float seconds = static_cast<float>(activity_ticks(weapon_state, weapon)) * tick_seconds;
    const bool begins = weapon_state.ticks == 1;
    if (weapon_state.activity == WeaponState::Activity::Reload)
        return play_once(hero, {"reload"}, seconds, begins);
    if (weapon.spell) return play_once(hero, {"cast", "aim", "attack"}, seconds, begins);
    if (weapon.shoots) {
        const int height = weapon_state.aim_height;
        const char* tilted = height > 0 ? "fire_up" : height < 0 ? "fire_down" : "fire";
        return play_once(hero, {tilted, "fire", "attack"}, seconds, begins);
    }
    return play_once(hero, {"slash", "attack"}, seconds, begins);
}

/// Plays the hero's clip for dying, being held or hurt, aiming, attacking or reloading. Returns
/// false if they are doing none of these, or have no clip for it.
bool play_combat_clip(const World& world, Figure& hero) {
    const Character& character = world.progress.character;
    if (character.dying > 1) {
        const Clip* clip = dying_clip(*hero.model);
        if (clip != nullptr) play(hero.animator, *hero.model, clip->name, {.loop = false});
        return clip != nullptr;
    }
    if (player_holder(world) != no_entity) return play_looped(hero, {"held"});
    if (character.stagger > 0) {
        return play_once(hero, {"hurt", "pain", "pain1"}, character.stagger_seconds,
                         character.just_hurt);
    }
    const WeaponState& weapon_state = world.weapon_state;
    const Weapon* used = weapon_in_use(world);
    if (used != nullptr && play_weapon_clip(weapon_state, *used, hero)) return true;
    if (player_body(world).push_ticks > 0) return play_looped(hero, {"push"});
    if (weapon_state.aim_height != 0 &&
        play_looped(hero, {weapon_state.aim_height > 0 ? "aim_up" : "aim_down"}))
        return true;
    if (!weapon_state.aiming) return false;
    // Under the follow camera they may walk or jump while they aim.
    if (is_following(world) && (is_hero_stepping(world) || !world.player_walker().mover.grounded))
        return false;
    const Weapon* weapon = equipped_weapon(world);
    return weapon != nullptr && !weapon->shoots ? play_looped(hero, {"ready", "aim"})
                                                : play_looped(hero, {"aim", "ready"});
}

}  // namespace

Gait gait_of(const Figure& figure, const PlayerSettings& player) {
    const Model& model = *figure.model;
    const auto idle = clip_like(model, {"idle", "stand", "survey"});
    const auto run = clip_like(model, {"run", "sprint", "jog"});
    auto walk = clip_like(model, {"walk", "move"});
    if (!walk && !run && !idle && !model.clips.empty()) walk = 0;

    Gait gait{idle, pace_of(figure, walk, player.walk_clip_speed, player.height * 0.9f),
              pace_of(figure, run, player.run_clip_speed, player.height * 1.6f),
              pace_of(figure, find_clip(model, "limp"), 0, player.height * 0.6f)};
    if (!walk) gait.walk = gait.run;
    if (!run) gait.run = gait.walk;
    gait.sneak = pace_of(figure, clip_like(model, {"sneak", "crouch_walk", "crwalk"}), 0,
                         player.height * 0.5f);
    gait.crouch = clip_like(model, {"crouch", "crouch_idle", "crstand", "crstnd"});
    gait.climb = clip_like(model, {"climb", "ladder"});
    gait.swim = clip_like(model, {"swim"});
    return gait;
}

void add_hero(World& world) {
    const PlayerSettings& player = world.settings.player;
    const bool built_in = player.model.empty();
    const Ref<Model> model = built_in ? mannequin() : world.content.get<Model>(player.model);
    Figure& figure = add_figure(world, world.player, model,
                                Vec3{built_in ? player.height / mannequin_height : 1});
    figure.lift = lift_for(*model);
    world.registry.get<LightProbe>(world.player).centre.y += figure.lift;
    const Gait& gait = world.registry.emplace<Gait>(world.player, gait_of(figure, player));
    stand(figure, gait.idle, gait.walk.clip);
}

void animate_hero(World& world) {
    const auto [gait, figure] = world.registry.try_get<Gait, Figure>(world.player);
    if (gait == nullptr || figure == nullptr) return;
    // A clip that a script has asked to play once is left to finish.
    if (play_combat_clip(world, *figure) || figure->is_playing_once()) return;
    if (play_stance_clip(world, *gait, *figure) || play_off_ground_clip(world, *gait, *figure) ||
        play_stepping_clip(world, *gait, *figure))
        return;
    const auto [walker, transform] = world.registry.get<Walker, Transform>(world.player);
    const PlayerSettings& player = world.settings.player;
    const Vec3 velocity = horizontal(walker.mover.velocity);
    const float speed = glm::length(velocity);
    const bool moves = speed > 0.08f * player.walk_speed;
    const bool turns = glm::distance(transform.before.rotation * Vec3{0, 0, 1},
                                     transform.now.rotation * Vec3{0, 0, 1}) > glm::radians(0.5f);
    const bool runs = speed > glm::mix(player.walk_speed, player.run_speed, 0.3f) + 0.01f;
    const bool limps = gait->limp.clip && player_condition(world) == HealthState::Danger;
    const bool crouches = player_body(world).posture.crouched;
    const Gait::Pace& pace = crouches && gait->sneak.clip ? gait->sneak
                             : limps                      ? gait->limp
                             : runs                       ? gait->run
                                                          : gait->walk;
    gait->step_length = 0;
    if (!(moves || turns) || !pace.clip || world.registry.all_of<Rider>(world.player)) {
        stand(*figure, crouches && gait->crouch ? gait->crouch : gait->idle, gait->walk.clip);
        return;
    }
    // Outside these rates, slipping feet look better.
    const float rate = std::clamp(speed / pace.speed, 0.5f, 2.0f);
    const bool backwards = glm::dot(velocity, look_direction(walker.yaw)) < -0.5f * speed &&
                           (is_following(world) || player.controls == Controls::Tank);
    figure->play(pace.clip, {.speed = backwards ? -rate : rate});
    constexpr float quickest_step = 0.2f, slowest_step = 0.8f;  // seconds
    const float step = figure->model->clips[*pace.clip].loop_seconds / (2 * rate);
    if (moves) gait->step_length = speed * std::clamp(step, quickest_step, slowest_step);
}

const Clip* dying_clip(const Model& model) {
    const auto clip = first_clip_of(model, {"die", "death", "death1"});
    return clip ? &model.clips[*clip] : nullptr;
}

}  // namespace murk
