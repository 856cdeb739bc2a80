#include "game/light/light_entity.hpp"
#include "game/picture/painters.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Returns smooth noise in -1..1, with a slow part and a quick one.
float flicker_noise(std::size_t light, double ticks) {
    const auto noise = [&](double time) {
        const auto at = [&](double knot) {
            return Random{light * 7919 + static_cast<std::uint64_t>(knot)}.between(-1, 1);
        };
        return glm::mix(at(std::floor(time)), at(std::floor(time) + 1),
                        static_cast<float>(time - std::floor(time)));
    };
    return 0.6f * noise(ticks / 9) + 0.4f * noise(ticks / 3.7);
}

/// Fits the renderer's falloff to the baked one: they agree at a third of the range.
MovingLight fit_moving_light(const Light& light) {
    const float brightest = std::max({light.strength.r, light.strength.g, light.strength.b});
    constexpr float faintest = 0.025f;  // linear; a wavering light reaches no further than this
    const float range =
        light.baked ? std::min(light.range, std::sqrt(brightest / faintest)) : light.range;
    return {light.position, range, display_light(light.strength * 9.0f / (range * range)) * 2.25f};
}

/// Keeps the nearest of the lights that it is offered. One more than are wanted is tracked, and
/// each fades as it nears losing its place to that.
class NearestLights {
public:
    explicit NearestLights(std::size_t wanted) : wanted_(wanted) {}

    void offer(float distance, std::uint32_t number) {
        Candidate candidate{distance, number};
        for (Candidate& place : std::span{nearest_}.first(wanted_ + 1)) {
            if (candidate.distance < place.distance) std::swap(candidate, place);
        }
    }

    /// Calls `add(number, presence)` for each, from the nearest.
    template <class Add>
    void each(const Add& add) const {
        for (std::size_t i = 0; i < wanted_ && nearest_[i].distance < infinity; ++i) {
            add(nearest_[i].number,
                std::min((nearest_[wanted_].distance - nearest_[i].distance) / 2, 1.0f));
        }
    }

private:
    struct Candidate {
        float distance = infinity;
        std::uint32_t number = 0;
    };

    std::size_t wanted_;
    std::array<Candidate, std::max(most_moving_lights, most_spot_lights) + 1> nearest_;
};

/// Returns the change that flickering makes to a light on screen, as a share of it.
float wavering(const Light& light, std::size_t seed, const Frame& frame) {
    const float flicker = light.flicker * (frame.look.less_flashing ? 0.25f : 1);
    // The picture is gamma-encoded and `flicker` is in linear light, so it is halved.
    return flicker / 2 * flicker_noise(seed, frame.ticks);
}

void add_level_lamps(const World& world, const Frustum& frustum, Frame& frame) {
    // Every vertex pays for every light, and a level may flicker all over. Spells count too.
    constexpr std::size_t most_lamps = 4;
    const std::vector<Light>& lights = world.level->lights;
    const std::vector<float>& levels = world.conditions.light_levels;
    NearestLights nearest{most_lamps};
    const auto consider = [&](std::uint32_t i) {
        const Light& light = lights[i];
        if ((light.baked && light.flicker <= 0) || light.kind == LightKind::Sun ||
            light.range <= 0 || levels[light.condition] <= 0)
            return;
        // A light that is not baked would otherwise not show at all, so it has priority.
        nearest.offer(
            glm::distance(light.position, frame.view.eye.position) * (light.baked ? 1 : 0.25f), i);
    };
    world.lights.visit([&](const Aabb& box) { return frustum.touches(box); }, consider);
    nearest.each([&](std::uint32_t i, float presence) {
        MovingLight moving = fit_moving_light(lights[i]);
        moving.colour *= presence * std::sqrt(levels[lights[i].condition]) *
                         ((lights[i].baked ? 0.0f : 1.0f) + wavering(lights[i], i, frame));
        frame.lights.push_back(moving);
    });
    frame.lights.resize(std::min(frame.lights.size(), most_lamps));
}

SpotLight spot_from(const Light& light, const Placement& aim) {
    return {aim,          light.strength, light.range, light.inner_cosine, light.outer_cosine,
            light.shadows};
}

/// Adds the nearest light entities of one kind that are on and shine on something in view.
void add_light_entities(const World& world, LightKind kind, float fraction, const Sight& sight,
                        Frame& frame) {
    const auto aim_of = [&](Entity entity) {
        return aim_of_light(world, entity, world.registry.get<Transform>(entity).at(fraction));
    };
    const auto level_of = [&](const LightSource& source) {
        return blink_level(source.blink, world.ticks, frame.look.less_flashing);
    };
    const bool spots = kind == LightKind::Spot;
    NearestLights nearest{spots ? most_spot_lights : most_moving_lights - frame.lights.size()};
    const auto consider = [&](Entity entity, const LightSource& source) {
        if (!source.on || source.power <= 0 || (source.cone > 0) != spots || level_of(source) <= 0)
            return;
        const Placement aim = aim_of(entity);
        const Light light = light_from(world, source, aim);
        if (sight.frustum.touches(spots
                                      ? spot_from(light, aim).bounds()
                                      : Aabb{aim.position, aim.position}.grown(Vec3{light.range})))
            nearest.offer(glm::distance(aim.position, frame.view.eye.position), owner_of(entity));
    };
    for (const auto [entity, source] :
         world.registry.view<Awake, LightSource>(entt::exclude<Invisible>).each())
        consider(entity, source);
    for (const Entity entity : sight.sleepers) {
        if (const auto* source = world.registry.try_get<LightSource>(entity))
            consider(entity, *source);
    }
    nearest.each([&](std::uint32_t owner, float presence) {
        const Entity entity = world.entity_of(owner);
        const LightSource& source = world.registry.get<LightSource>(entity);
        const Placement aim = aim_of(entity);
        const Light light = light_from(world, source, aim);
        const float shown = presence * std::sqrt(level_of(source)) *
                            (1 + wavering(light, world.level->lights.size() + owner, frame));
        if (spots) {
            frame.spots.emplace_back(spot_from(light, aim)).strength *= shown * shown;
        } else {
            frame.lights.emplace_back(fit_moving_light(light)).colour *= shown;
        }
    });
}

}  // namespace

void add_spot_lights(const World& world, float fraction, const Sight& sight, Frame& frame) {
    add_light_entities(world, LightKind::Spot, fraction, sight, frame);
}

void add_moving_lights(const World& world, float fraction, const Sight& sight, Frame& frame) {
    add_level_lamps(world, sight.frustum, frame);
    add_light_entities(world, LightKind::Point, fraction, sight, frame);
}

}  // namespace murk
