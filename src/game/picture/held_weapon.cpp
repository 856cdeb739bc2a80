#include "game/picture/painters.hpp"

#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/weapons.hpp"
#include "game/figure/light_probe.hpp"
#include "game/picture/hit_effects.hpp"

namespace murk {
namespace {

/// The position of the weapon's grip relative to the eye, and its rotation about that.
struct WeaponPose {
    Vec3 place;      // metres right, up and back
    float yaw = 0;   // degrees to the left
    float lean = 0;  // to the right; the weapon then tips in the plane that this gives
    float tip = 0;   // forwards
    float twist = 0;

    [[nodiscard]] Mat4 matrix() const {
        const Quat rotation = look_rotation(yaw) *
                              portable::angle_axis(glm::radians(-lean), Vec3{0, 0, 1}) *
                              look_rotation(0, -tip) * look_rotation(180 + twist);
        return Placement{place, rotation}.matrix();
    }
};

WeaponPose between(const WeaponPose& from, const WeaponPose& to, float share) {
    return {glm::mix(from.place, to.place, share), glm::mix(from.yaw, to.yaw, share),
            glm::mix(from.lean, to.lean, share), glm::mix(from.tip, to.tip, share),
            glm::mix(from.twist, to.twist, share)};
}

const WeaponPose blade_at_rest{{0.36f, -0.33f, -0.7f}, 10, 8, 44, 32};
const WeaponPose blade_drawn_back{{0.44f, -0.24f, -0.66f}, 0, 30, 6, 20};
const WeaponPose blade_striking{{0.14f, -0.3f, -0.64f}, 0, -44, 22, 58};
const WeaponPose blade_spent{{-0.06f, -0.64f, -0.62f}, 0, -74, 16, 50};
const WeaponPose blade_returning{{0.2f, -0.66f, -0.56f}, 0, -30, 25, 35};
const WeaponPose gun_at_rest{{0.19f, -0.23f, -0.5f}, 5, 0, -2, 0};
const WeaponPose gun_kicked{{0.2f, -0.2f, -0.39f}, 3, 4, -13, 0};
const WeaponPose gun_opened{{0.12f, -0.36f, -0.46f}, 38, 22, -14, 0};

float smoothly(float from, float to, float at) {
    return glm::smoothstep(from, to, at);
}

/// Poses a swing. `time` runs from 0 to 1 in the wind-up, and from 1 to 2 in the recovery.
WeaponPose swung(float time, bool connected) {
    constexpr float poised = 0.68f;
    if (time < poised) return between(blade_at_rest, blade_drawn_back, smoothly(0, poised, time));
    if (time < 1) {
        const float share = (time - poised) / (1 - poised);
        return between(blade_drawn_back, blade_striking, share * share);
    }
    // The blade sticks for a moment in whatever it hits.
    const float freed = connected ? 1.14f : 1, spent = freed + 0.24f;
    if (time < spent) {
        const float left = 1 - std::max(time - freed, 0.0f) / (spent - freed);
        return between(blade_spent, blade_striking, left * left);
    }
    return between(between(blade_spent, blade_returning, smoothly(spent, 1.7f, time)),
                   blade_at_rest, smoothly(spent + 0.1f, 2, time));
}

/// Returns how many ticks into the attack or reload this frame is.
float ticks_into(const WeaponState& weapon_state, float fraction) {
    return static_cast<float>(weapon_state.ticks - 1) + fraction;
}

WeaponPose weapon_pose_of(const World& world, const Weapon& weapon, float fraction) {
    WeaponPose hand = weapon.shoots ? gun_at_rest : blade_at_rest;
    const Weapon* used = weapon_in_use(world);
    if (used == nullptr) return hand;
    const WeaponState& weapon_state = world.weapon_state;
    const float ticks = ticks_into(weapon_state, fraction);
    const auto whole = static_cast<float>(activity_ticks(weapon_state, *used));
    const float away = smoothly(0, 0.25f, ticks / whole) - smoothly(0.75f, 1, ticks / whole);
    if (used != &weapon) {
        hand.place += Vec3{0.08f, -0.14f, 0} * away;
        return hand;
    }
    if (weapon_state.activity == WeaponState::Activity::Reload) {
        hand = between(hand, gun_opened, away);
        hand.place.y += 0.02f * away * portable::sin(ticks / whole * 5 * pi);
        return hand;
    }
    const auto strikes = static_cast<float>(striking_tick(weapon));
    const float time =
        ticks < strikes ? ticks / strikes : 1 + (ticks - strikes) / std::max(whole - strikes, 1.0f);
    if (!weapon.shoots) return swung(time, weapon_state.connected);
    return between(hand, gun_kicked, smoothly(1, 1.08f, time) - smoothly(1.1f, 1.8f, time));
}

/// Poses the model by its own attack or reload clip. Returns false if it has none.
bool pose_by_own_clip(const World& world, const Weapon& weapon, const Model& model, float fraction,
                      Pose& pose) {
    if (weapon_in_use(world) != &weapon) return false;
    const WeaponState& weapon_state = world.weapon_state;
    const auto found = find_clip(
        model, weapon_state.activity == WeaponState::Activity::Reload ? "reload" : "attack");
    if (!found) return false;
    const Clip& clip = model.clips[*found];
    pose_clip(
        pose, model, &clip,
        clip.seconds * ticks_into(weapon_state, fraction) / activity_ticks(weapon_state, weapon),
        false);
    return true;
}

void add_sway(WeaponPose& hand, const Sway& sway, double ticks) {
    const auto step = static_cast<float>(std::fmod(sway.stride, 2.0)) * pi;
    const auto breath = static_cast<float>(portable::sin(ticks / 38));
    const float lowered = (1 - sway.raised) * (1 - sway.raised);
    hand.place +=
        Vec3{0.018f * portable::sin(step), -0.014f * std::abs(portable::cos(step)), 0} * sway.pace +
        up * (0.004f * breath - 0.7f * lowered);
    hand.tip += 50 * lowered;
}

}  // namespace

void paint_held_weapon(const World& world, float fraction, Pose& pose, Frame& frame) {
    const Weapon* weapon = equipped_weapon(world);
    const Sway sway = sway_at(world, fraction);
    const auto* lit = world.registry.try_get<LightProbe>(world.player);
    if (weapon == nullptr || lit == nullptr || sway.raised <= 0 || !is_first_person_view(world))
        return;
    const Ref<Model> model =
        world.content.find<Model>(has_round(world, *weapon) ? weapon->held : weapon->held_empty);
    if (!model) return;

    WeaponPose hand = weapon->shoots ? gun_at_rest : blade_at_rest;
    if (!pose_by_own_clip(world, *weapon, *model, fraction, pose)) {
        const auto idle = find_clip(*model, "idle");
        pose_clip(pose, *model, idle ? &model->clips[*idle] : nullptr, frame.ticks / ticks_a_second,
                  true);
        hand = weapon_pose_of(world, *weapon, fraction);
    }
    add_sway(hand, sway, frame.ticks);

    // The weapon keeps its place in the picture whatever the field of view.
    const float widening = perspective(60)[1][1] / frame.view.projection[1][1];
    const Mat4 lens = NodeTransform{.scale = {widening, widening, 1}}.matrix();
    ActorLight light = lit->now;
    // A lamp that the player looks at is behind the weapon, which would otherwise be a silhouette.
    for (const ActorLight::Beam& beam : light.beams) light.ambient += beam.colour * 0.25f;
    draw_model(frame.foremost, *model, pose,
               frame.view.eye.matrix() * lens *
                   glm::mat4_cast(look_rotation(sway.lag.x, sway.lag.y)) * hand.matrix(),
               light);
}

}  // namespace murk
