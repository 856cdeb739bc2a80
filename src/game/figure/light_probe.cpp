#include "game/figure/light_probe.hpp"

#include "game/light/switched_light.hpp"

namespace murk {
namespace {

/// Lights change rank as one passes them. This pairs each beam with the one most like it.
void match_beams(ActorLight& goal, const ActorLight& now) {
    for (std::size_t i = 0; i < goal.beams.size(); ++i) {
        const auto likeness = [&](const ActorLight::Beam& beam) {
            return glm::dot(beam.towards, now.beams[i].towards);
        };
        std::swap(goal.beams[i],
                  *std::ranges::max_element(std::span{goal.beams}.subspan(i), {}, likeness));
    }
}

void ease_light(ActorLight& now, const ActorLight& goal) {
    constexpr float share = 0.12f;  // each tick
    now.ambient = glm::mix(now.ambient, goal.ambient, share);
    for (std::size_t i = 0; i < now.beams.size(); ++i) {
        ActorLight::Beam& beam = now.beams[i];
        beam.colour = glm::mix(beam.colour, goal.beams[i].colour, share);
        beam.towards = glm::mix(beam.towards, goal.beams[i].towards, share);
    }
    if (!now.bounce || !goal.bounce) return;
    for (std::size_t i = 0; i < now.bounce->size(); ++i)
        (*now.bounce)[i] = glm::mix((*now.bounce)[i], (*goal.bounce)[i], share);
}

bool has_lamp_switched(const World& world, Vec3 point) {
    // Bounced light reaches further than its lamp does.
    bool switched = std::ranges::any_of(world.level->bounce.conditions, [&](std::uint32_t each) {
        return world.conditions.changed[each] != 0;
    });
    world.lights.visit([&](const Aabb& box) { return !switched && box.contains(point); },
                       [&](std::uint32_t index) {
                           const Light& light = world.level->lights[index];
                           switched |=
                               light.baked && world.conditions.changed[light.condition] != 0;
                       });
    return switched;
}

Irradiance measure_bounce(const World& world, Vec3 point, const Ignore& ignore) {
    const BouncedLight& grid = world.level->bounce;
    const auto is_clear = [&](Vec3 direction, float length) {
        return !world.collision.blocks({point, direction, std::min(length, always_loaded_radius)},
                                       ignore);
    };
    const ProbeMix mix{grid, point, std::cref(is_clear)};
    Irradiance sum{};
    for (std::size_t term = 0; term < grid.conditions.size(); ++term)
        mix.add_term(term, world.conditions.light_levels[grid.conditions[term]], sum);
    return sum;
}

}  // namespace

ActorLight measure_light(const World& world, Vec3 point, std::uint32_t owner) {
    const Ignore ignore{.owner = owner, .actors = true};
    const auto visible = [&point, &ignore,
                          &collision = world.collision](const Illumination& light) {
        // The ray stops short, so that a lamp's own housing does not hide it.
        constexpr float housing = 0.4f;
        const float length = std::min(light.distance - housing, always_loaded_radius);
        return length > 0 && collision.blocks({point, light.towards, length}, ignore) ? 0.0f : 1.0f;
    };
    const bool bounces = !world.level->bounce.empty();
    const Irradiance bounce = bounces ? measure_bounce(world, point, ignore) : Irradiance{};
    return light_actor(*world.level, world.lights, point, std::cref(visible),
                       world.conditions.light_levels, bounces ? &bounce : nullptr);
}

ActorLight light_on(const World& world, Entity entity) {
    const LightProbe& lit = world.registry.get<LightProbe>(entity);
    if (world.registry.all_of<Awake>(entity)) return lit.now;
    return measure_light(world, world.placement_of(entity).to_world(lit.centre), owner_of(entity));
}

void update_light_probes(World& world) {
    constexpr float stride = 0.3f;              // metres moved between measurements
    constexpr std::uint64_t longest_wait = 60;  // ticks; a door may have let light in
    const bool any_switched = update_light_levels(world);
    for (auto [entity, lit, transform] :
         world.registry.view<Awake, LightProbe, Transform>().each()) {
        const Vec3 point = transform.now.to_world(lit.centre);
        const float moved = lit.measured_at ? glm::distance(*lit.measured_at, point) : infinity;
        const bool switched = any_switched && has_lamp_switched(world, point);
        if (switched || moved > stride || (world.ticks + owner_of(entity)) % longest_wait == 0) {
            lit.goal = measure_light(world, point, owner_of(entity));
            if (switched || moved > 10 * stride) lit.now = lit.goal;
            match_beams(lit.goal, lit.now);
            lit.measured_at = point;
        }
        ease_light(lit.now, lit.goal);
    }
}

}  // namespace murk
