#include "game/light/darkness.hpp"

#include "game/light/light_entity.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

// These are linear, in the brightest channel. On screen they are #333333 and #1a1a1a.
constexpr float light_enough = 0.033f, wholly_dark = 0.0104f;

}  // namespace

float darkness_at(const World& world, Vec3 point) {
    Vec3 sum = world.level->ambient;
    const auto is_lit = [&] { return largest_of(sum) >= light_enough; };
    if (is_lit()) return 0;

    const auto add = [&](const Light& light, bool can_be_hidden) {
        const Illumination falling = illuminate(light, point);
        // The ray stops short, so that a lamp's own housing does not hide it.
        constexpr float too_faint = 5e-4f, housing = 0.4f;
        const float length = std::min(falling.distance - housing, always_loaded_radius);
        if (is_lit() || largest_of(falling.strength) < too_faint ||
            (can_be_hidden && length > 0 &&
             world.collision.blocks({point, falling.towards, length}, {.actors = true})))
            return;
        sum += falling.strength;
    };
    world.lights.visit([&](const Aabb& box) { return box.contains(point); },
                       [&](std::uint32_t index) {
                           const Light& light = world.level->lights[index];
                           const std::string& blink =
                               world.level->conditions[light.condition].blink;
                           if (world.conditions.holds[light.condition] != 0 &&
                               blink_level(blink, world.ticks, false) > 0)
                               add(light, light.shadows);
                       });
    for (const auto [entity, source, transform] :
         world.registry.view<Awake, LightSource, Transform>(entt::exclude<Invisible>).each()) {
        if (!source.on || blink_level(source.blink, world.ticks, false) == 0) continue;
        Light light = light_from(world, source, aim_of_light(world, entity, transform.now));
        // A torch gives away whoever holds it, whichever way it points.
        constexpr float in_hand = 1.2f;  // metres
        if (glm::distance(light.position, point) < in_hand) light.kind = LightKind::Point;
        add(light, source.shadows);
    }
    return std::clamp((light_enough - largest_of(sum)) / (light_enough - wholly_dark), 0.0f, 1.0f);
}

}  // namespace murk
