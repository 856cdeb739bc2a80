#include "game/picture/eased_look.hpp"

#include <algorithm>

namespace murk {
namespace {

/// From black to white takes two seconds.
void ease_colour(Rgba8& now, Rgba8 goal) {
    now = to_rgba8(to_vec3(now) + glm::clamp(to_vec3(goal) - to_vec3(now), -2.0f, 2.0f));
}

/// Fog is linear in 1 / depth.
void ease_depth(float& now, float goal) {
    now = std::abs(now - goal) < 1e-3f * goal ? goal : 1 / glm::mix(1 / now, 1 / goal, 0.03f);
}

}  // namespace

void ease_look(World& world) {
    const LookSettings& goal = world.settings.look;
    if (!goal.less_flashing) return world.eased_look.reset();
    LookSettings& now = world.eased_look ? *world.eased_look : world.eased_look.emplace(goal);
    ease_colour(now.fog_colour, goal.fog_colour);
    ease_colour(now.sky_colour, goal.sky_colour);
    ease_depth(now.fog_near, goal.fog_near);
    ease_depth(now.fog_far, goal.fog_far);
    now.vhs += std::clamp(goal.vhs - now.vhs, -0.02f, 0.02f);
    if (now.background && goal.background) ease_colour(*now.background, *goal.background);

    // What has no steps between its values changes at most once a second.
    if (world.ticks % ticks_a_second != 0) return;
    now.fog = goal.fog;
    now.sky = goal.sky;
    if (!now.background || !goal.background) now.background = goal.background;
}

LookSettings shown_look(const World& world) {
    LookSettings look = world.settings.look;
    if (!look.less_flashing || !world.eased_look) return look;
    const LookSettings& eased = *world.eased_look;
    look.fog = eased.fog;
    look.fog_near = eased.fog_near;
    look.fog_far = eased.fog_far;
    look.fog_colour = eased.fog_colour;
    look.sky = eased.sky;
    look.sky_colour = eased.sky_colour;
    look.background = eased.background;
    look.vhs = eased.vhs;
    return look;
}

}  // namespace murk
