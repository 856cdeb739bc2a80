#include "game/picture/painters.hpp"

#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/weapons.hpp"
#include "game/particles/own_effects.hpp"
#include "game/particles/sprite_painter.hpp"

namespace murk {
namespace {

void shine(const World& world, Frame& frame, Vec3 position, std::string_view effect,
           float strength) {
    constexpr float range = 6;  // metres
    if (frame.look.less_flashing) strength /= 2;
    frame.lights.push_back(
        {position, range, styles_of(world, effect).front().colours[0] * (1.6f * strength / 255)});
}

/// Draws a bright core in a halo, and puffs that fade along `trail`.
void paint_orb(const World& world, Frame& frame, std::string_view effect, Vec3 position,
               float radius, Vec3 trail) {
    const ParticleStyle& style = styles_of(world, effect).front();
    SpritePainter painter{frame};
    Random random{static_cast<std::uint64_t>(frame.ticks / 2)};
    const auto puff = [&](Vec3 at, float size, Vec3 colour, float presence) {
        const Vec3 shiver{random.unit(), random.unit(), random.unit()};
        painter.add(style, {at + (shiver - 0.5f) * (radius * 0.3f), Vec2{radius * size}, colour,
                            presence, random.below(2) == 0});
    };
    puff(position, 1.7f, style.colours[1], 1);
    puff(position, 1.1f, style.colours[0], 1);
    puff(position, 0.65f, Vec3{255}, 1);
    constexpr int trailing = 6;
    for (int i = 1; i <= trailing && trail != Vec3{0}; ++i) {
        const float along = static_cast<float>(i) / (trailing + 1);
        puff(position + trail * along, 1.3f - along * 0.8f,
             glm::mix(style.colours[1], style.colours[2], along), 1 - along * 0.6f);
    }
    painter.flush(style);
}

void paint_projectile(const World& world, const ActiveProjectile& projectile, float fraction,
                      Pose& pose, Frame& frame) {
    const Vec3 position = glm::mix(projectile.before, projectile.position, fraction);
    if (!projectile.effect.empty()) {
        constexpr int trailing_ticks = 7;
        const float seconds =
            static_cast<float>(std::min(projectile.age, trailing_ticks)) * tick_seconds;
        paint_orb(world, frame, projectile.effect, position, 0.2f, -projectile.velocity * seconds);
        shine(world, frame, position, projectile.effect, 1);
    }
    constexpr float too_close = 0.6f;  // metres
    const Ref<Model> model = world.content.find<Model>(projectile.model);
    if (!model || glm::distance(position, frame.view.eye.position) < too_close) return;
    // Models face +Z, and a view looks along -Z.
    const Quat rotation =
        look_rotation(yaw_of(-projectile.velocity), pitch_of(-projectile.velocity));
    pose_clip(pose, *model, model->clips.empty() ? nullptr : &model->clips.front(),
              (static_cast<float>(projectile.age) + fraction) * tick_seconds, true);
    draw_model(
        frame.moving, *model, pose, Placement{position, rotation}.matrix(),
        light_actor(*world.level, world.lights, position, {}, world.conditions.light_levels));
}

void paint_gathering_spell(const World& world, float fraction, Frame& frame) {
    const Weapon* spell = weapon_in_use(world);
    const WeaponState& weapon_state = world.weapon_state;
    if (spell == nullptr || !spell->spell || weapon_state.ticks >= striking_tick(*spell)) return;
    const float grown = (static_cast<float>(weapon_state.ticks) + fraction) / striking_tick(*spell);
    const Walker& walker = world.player_walker();
    const Vec3 position =
        is_first_person_view(world) && !frame.is_inner()
            ? frame.view.eye.to_world({-0.3f * (1 - grown * grown), -0.3f + 0.1f * grown, -0.7f})
            : walker.mover.position + up * (walker.settings.radii.y * 1.55f) +
                  look_direction(walker.yaw) * 0.7f;
    const std::string effect = spell->effect.empty() ? "frost" : spell->effect;
    paint_orb(world, frame, effect, position, 0.03f + 0.09f * grown, {});
    shine(world, frame, position, effect, grown);
}

}  // namespace

void paint_projectiles(const World& world, float fraction, Pose& pose, Frame& frame) {
    const CombatState& combat = world.combat;
    paint_gathering_spell(world, fraction, frame);
    constexpr float glowing_ticks = 20;
    const ImpactGlow& glow = combat.impact_glow;
    const float left = 1 - (static_cast<float>(world.ticks - glow.tick) + fraction) / glowing_ticks;
    if (!glow.effect.empty() && left > 0)
        shine(world, frame, glow.position, glow.effect, 1.5f * left);
    for (const ActiveProjectile& projectile : combat.projectiles)
        paint_projectile(world, projectile, fraction, pose, frame);
}

}  // namespace murk
