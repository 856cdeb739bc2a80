#include "game/picture/hit_effects.hpp"

#include "game/camera/camera.hpp"
#include "game/combat/steps.hpp"
#include "game/combat/vitals.hpp"
#include "game/movement/footsteps.hpp"
#include "game/world/scripted_look.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Returns 1 as a blow lands, falling to 0.
float flash_left(const World& world, const Vitals& vitals) {
    const float softening = world.settings.look.less_flashing ? 0.3f : 1;
    return softening * static_cast<float>(vitals.flash) / flash_ticks;
}

Quat roll_by(float degrees) {
    return portable::angle_axis(glm::radians(degrees), Vec3{0, 0, 1});
}

/// Returns the turn that `murk.shake` gives the view, which dies away evenly.
Quat scripted_shake(const World& world, float fraction) {
    const Shake& shake = world.shake;
    const float time = std::max(static_cast<float>(world.ticks - shake.start) - 1 + fraction, 0.0f);
    const float degrees = shake.strength * (1 - time / static_cast<float>(shake.ticks)) *
                          (world.settings.look.less_flashing ? 0.3f : 1);
    return look_rotation(degrees * portable::sin(time * 1.1f),
                         degrees * portable::sin(time * 1.5f)) *
           roll_by(degrees * portable::sin(time * 0.7f));
}

void cover_picture(Frame& frame, Vec3 colour, Blend blend) {
    frame.quads.push_back({.place = whole_interface, .colour = to_rgba8(colour), .blend = blend});
}

}  // namespace

float fallen_share(const World& world, float fraction) {
    constexpr float falling_ticks = 45;
    // The fall starts a tick late, since a script may still undo the death.
    const float ticks = static_cast<float>(world.progress.character.dying - 2) + fraction;
    const float time = std::clamp(ticks / falling_ticks, 0.0f, 1.0f);
    return time * time;
}

Placement shaken_eye(const World& world, float fraction) {
    Placement eye = world.eye.at(fraction);
    // A plate is one fixed picture, so its actors would slide about on it.
    const bool on_plate = world.camera != nullptr && world.camera->plate;
    if (is_shaking(world) && !on_plate) eye.rotation *= scripted_shake(world, fraction);
    if (!is_first_person_view(world)) return eye;

    const Sway sway = sway_at(world, fraction);
    const float bob = sway.pace * world.settings.player.head_bob;
    const auto step = static_cast<float>(std::fmod(sway.stride, 2.0)) * pi;
    // The eye only ever dips, so that it meets no ceiling.
    eye.position += up * (0.045f * bob * (std::abs(portable::sin(step)) - 1)) +
                    eye.rotation * Vec3{0.015f * bob * portable::sin(step), 0, 0};

    const Character& character = world.progress.character;
    const CombatState& combat = world.combat;
    if (character.flash > 0 && !combat.shock_is_poison) {
        const float force = combat.shock * flash_left(world, character);
        const float time = static_cast<float>(flash_ticks - character.flash) + fraction;
        eye.rotation *= look_rotation(1.6f * force * portable::sin(time * 1.3f),
                                      2.6f * force * portable::cos(time * 0.9f)) *
                        roll_by(3 * force * portable::sin(time * 0.6f));
    }
    if (const float fallen = fallen_share(world, fraction); fallen > 0) {
        const Walker& walker = world.player_walker();
        constexpr float lying_height = 0.3f;
        eye.position.y = glm::mix(eye.position.y, walker.mover.position.y + lying_height, fallen);
        eye.rotation =
            portable::slerp(eye.rotation, look_rotation(walker.yaw, 12) * roll_by(65), fallen);
    }
    return eye;
}

void tint_picture(const World& world, Frame& frame) {
    const Character& character = world.progress.character;
    const CombatState& combat = world.combat;
    const float shock = combat.shock * flash_left(world, character) * (world.camera ? 0.5f : 1);
    if (shock > 0 && combat.shock_is_poison) {
        cover_picture(frame, Vec3{8, 50, 0} * shock, Blend::Add);
    } else if (shock > 0) {
        cover_picture(frame, Vec3{0, 34, 34} * shock, Blend::Subtract);
        cover_picture(frame, Vec3{96, 0, 0} * shock, Blend::Add);
    }
    if (character.dying > 1) {
        const float gone = static_cast<float>(character.dying) / game_over_ticks;
        cover_picture(frame, Vec3{12, 36, 36} * gone, Blend::Subtract);
        cover_picture(frame, Vec3{20, 0, 0} * gone, Blend::Add);
    }
}

ActorLight flashed(const World& world, Entity entity, ActorLight light) {
    if (const Vitals* vitals = vitals_of(world, entity); vitals != nullptr && vitals->flash > 0) {
        const float flash = flash_left(world, *vitals);
        light.ambient += Vec3{1.1f, 0.3f * flash, 0.2f * flash} * flash;
    }
    return light;
}

void tick_sway(World& world) {
    SwayState& swaying = world.sway;
    const auto [walker, player] = world.registry.get<Walker, Player>(world.player);
    Sway& sway = swaying.now;
    const std::string_view weapon = equipped_in(world.progress.inventory, "weapon");
    if (weapon != swaying.weapon) {
        swaying.weapon = weapon;
        sway.raised = 0;
    }
    swaying.before = sway;

    const bool on_foot = walker.mover.grounded && !world.registry.all_of<Rider>(world.player);
    const float speed = on_foot ? glm::length(walker.mover.velocity) : 0;
    sway.stride += speed * tick_seconds / usual_step_length(speed);
    sway.pace = glm::mix(sway.pace, std::min(std::sqrt(speed / 3), 1.5f), 0.12f);

    const Vec2 look{walker.yaw, player.pitch};
    const Vec2 turn = look - swaying.look.value_or(look);
    swaying.look = look;
    constexpr float most_lag = 7;  // degrees
    const Vec2 trail = glm::clamp(Vec2{wrap_degrees(turn.x), turn.y} * -1.6f, -most_lag, most_lag);
    sway.lag = glm::mix(sway.lag, trail, 0.15f);

    const bool free = world.progress.character.alive() && player_holder(world) == no_entity &&
                      is_first_person_view(world) && has_free_hands(world) && !swaying.is_talking;
    sway.raised = std::clamp(sway.raised + (free ? 0.05f : -0.08f), 0.0f, 1.0f);
}

Sway sway_at(const World& world, float fraction) {
    const Sway &from = world.sway.before, &to = world.sway.now;
    return {from.stride + (to.stride - from.stride) * fraction,
            glm::mix(from.pace, to.pace, fraction), glm::mix(from.lag, to.lag, fraction),
            glm::mix(from.raised, to.raised, fraction)};
}

}  // namespace murk
