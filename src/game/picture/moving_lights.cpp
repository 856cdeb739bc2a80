#include "game/picture/painters.hpp"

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

}  // namespace

void add_moving_lights(const Level& level, const BoxTree& reach, const Frustum& frustum,
                       Frame& frame) {
    struct Candidate {
        float distance = infinity;
        std::size_t index = 0;
    };
    // One extra light is tracked, and each light fades as it nears losing its place to that.
    std::array<Candidate, most_moving_lights + 1> nearest;
    const auto consider = [&](std::size_t i) {
        const Light& light = level.lights[i];
        if ((light.baked && light.flicker <= 0) || light.kind == LightKind::Sun || light.range <= 0)
            return;
        // A light that is not baked would otherwise not show at all, so it has priority.
        Candidate candidate{
            glm::distance(light.position, frame.view.eye.position) * (light.baked ? 1 : 0.25f), i};
        for (Candidate& place : nearest) {
            if (candidate.distance < place.distance) std::swap(candidate, place);
        }
    };
    reach.visit([&](const Aabb& box) { return frustum.touches(box); }, consider);
    for (std::size_t i = 0; i < most_moving_lights && nearest[i].distance < infinity; ++i) {
        const Light& light = level.lights[nearest[i].index];
        const float presence = std::min((nearest.back().distance - nearest[i].distance) / 2, 1.0f);
        MovingLight moving = fit_moving_light(light);
        const float flicker = light.flicker * (frame.look.less_flashing ? 0.25f : 1);
        // The picture is gamma-encoded and `flicker` is in linear light, so it is halved.
        moving.colour *= presence * ((light.baked ? 0.0f : 1.0f) +
                                     flicker / 2 * flicker_noise(nearest[i].index, frame.ticks));
        frame.lights.push_back(moving);
    }
}

}  // namespace murk
