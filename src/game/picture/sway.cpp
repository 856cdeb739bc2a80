#include "game/picture/sway.hpp"

#include "game/camera/camera.hpp"
#include "game/combat/vitals.hpp"
#include "game/movement/footsteps.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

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
                      is_first_person_view(world) && has_free_hands(world);
    sway.raised = std::clamp(sway.raised + (free ? 0.05f : -0.08f), 0.0f, 1.0f);
}

Sway sway_at(const World& world, float fraction) {
    const Sway &from = world.sway.before, &to = world.sway.now;
    return {from.stride + (to.stride - from.stride) * fraction,
            glm::mix(from.pace, to.pace, fraction), glm::mix(from.lag, to.lag, fraction),
            glm::mix(from.raised, to.raised, fraction)};
}

}  // namespace murk
