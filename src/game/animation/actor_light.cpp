#include "game/animation/actor_light.hpp"

#include "asset/level.hpp"

namespace murk {
namespace {

/// The mean of `max(0, cosine)` over all the ways that a surface can face.
constexpr float mean_cosine = 0.25f;

float luminance_of(const Illumination& light) {
    return glm::dot(light.strength, Vec3{0.2126f, 0.7152f, 0.0722f});
}

/// The strongest lights in order, and the rest spread evenly with the ambient light.
struct GatheredLight {
    std::array<Illumination, 8> strongest;
    Vec3 even;

    void add(Illumination light) {
        for (Illumination& held : strongest) {
            if (luminance_of(light) > luminance_of(held)) std::swap(light, held);
        }
        even += light.strength * mean_cosine;
    }

    /// Lights a surface as the baker lights a wall.
    [[nodiscard]] Vec3 on_wall(Vec3 normal) const {
        Vec3 sum = even;
        for (const Illumination& light : strongest) {
            sum += light.strength * std::max(glm::dot(normal, light.towards), 0.0f);
        }
        return display_light(sum);
    }
};

GatheredLight gather_light(const Level& level, const BoxTree& reach, Vec3 point,
                           const LightVisibility& visible, std::span<const float> levels,
                           Vec3 ambient) {
    constexpr float too_faint = 5e-4f;
    GatheredLight gathered{{}, ambient};
    const auto add = [&](std::uint32_t index) {
        const Light& light = level.lights[index];
        if (!light.baked) return;  // The renderer adds it, as it does to walls.
        Illumination falling = illuminate(light, point);
        if (light.condition != always)
            falling.strength *= levels.empty() ? 0 : levels[light.condition];
        if (luminance_of(falling) < too_faint) return;
        if (light.shadows && visible) falling.strength *= visible(falling);
        gathered.add(falling);
    };
    reach.visit([&](const Aabb& box) { return box.contains(point); }, add);
    return gathered;
}

/// Adds the light that the mean of `bounce` needs to reach `least`. An even light would make a
/// model look flat, so most of it comes from brightening the light that is there.
void raise_to(Vec3 least, Irradiance& bounce, GatheredLight& lamps) {
    constexpr float brightened_share = 0.75f;
    constexpr float too_dark = 0.01f;  // linear; light this faint is hardly brightened
    const std::span sides = std::span{bounce}.first(irradiance_sides);
    Vec3 mean{0};
    for (const Vec3& side : sides) mean += side / float{irradiance_sides};
    const Vec3 lack = glm::max(least - mean, 0.0f);
    for (const Illumination& lamp : lamps.strongest) mean += lamp.strength * mean_cosine;

    const float present = std::max(glm::dot(mean, Vec3{1}), 0.0f);
    const float share = brightened_share * present / (present + too_dark);
    const float gain = 1 + glm::dot(lack, Vec3{1}) * brightened_share / (present + too_dark);
    for (Vec3& term : bounce) term *= gain;
    for (Illumination& lamp : lamps.strongest) lamp.strength *= gain;
    for (Vec3& side : sides) side += lack * (1 - share);
}

/// `even` is the light of the lamps that get no beam.
ActorLight light_with_bounce(const GatheredLight& gathered, Vec3 even, Irradiance bounce) {
    Vec3 darkest{infinity}, brightest{0};
    for (Vec3& side : std::span{bounce}.first(irradiance_sides)) {
        side += even;
        darkest = glm::min(darkest, side);
        brightest = glm::max(brightest, side);
    }
    darkest = glm::max(darkest, even);
    ActorLight result{display_light(darkest)};
    const auto squared_gain = [&](Vec3 light) {
        const Vec3 shown = display_light(light);
        return glm::max(shown * shown - result.ambient * result.ambient, 0.0f);
    };
    for (std::size_t i = 0; i < result.beams.size(); ++i) {
        const Illumination& lamp = gathered.strongest[i];
        if (luminance_of(lamp) > 0)
            result.beams[i] = {lamp.towards, glm::sqrt(squared_gain(darkest + lamp.strength))};
    }
    const Vec3 slope = squared_gain(brightest) / glm::max(brightest - darkest, 1e-6f);
    for (std::size_t i = 0; i < bounce.size(); ++i)
        bounce[i] = (bounce[i] - (i < irradiance_sides ? darkest : Vec3{0})) * slope;
    result.bounce = bounce;
    return result;
}

}  // namespace

Vec3 ActorLight::on_with_bounce(const Irradiance& sides, Vec3 normal) const {
    Vec3 sum = ambient * ambient + glm::max(light_facing(sides, normal), 0.0f);
    for (const Beam& beam : beams)
        sum += beam.colour * beam.colour * std::max(glm::dot(normal, beam.towards), 0.0f);
    return glm::sqrt(sum);
}

const ActorLight::Beam& ActorLight::strongest_beam() const {
    return *std::ranges::max_element(beams, {},
                                     [](const Beam& beam) { return length_squared(beam.colour); });
}

BoxTree reach_of(std::span<const Light> lights) {
    constexpr float everywhere = 1e12f;
    std::vector<Aabb> boxes;
    for (const Light& light : lights) {
        const float range =
            light.kind == LightKind::Sun ? everywhere : std::min(light.range, everywhere);
        boxes.push_back(Aabb{light.position, light.position}.grown(Vec3{range}));
    }
    return BoxTree{boxes};
}

ActorLight light_actor(const Level& level, const BoxTree& reach, Vec3 point,
                       const LightVisibility& visible, std::span<const float> levels,
                       const Irradiance* bounce) {
    GatheredLight gathered =
        gather_light(level, reach, point, visible, levels, bounce ? Vec3{0} : level.ambient);
    Irradiance raised = bounce ? *bounce : Irradiance{};
    if (bounce) raise_to(level.ambient, raised, gathered);
    ActorLight result;
    Vec3 even = gathered.even;
    for (std::size_t i = result.beams.size(); i < gathered.strongest.size(); ++i) {
        even += gathered.strongest[i].strength * mean_cosine;
    }
    if (bounce) return light_with_bounce(gathered, even, raised);
    result.ambient = display_light(even);

    // Light adds up before it is encoded for the screen, and beams after, so neighbouring beams
    // would be too bright together. Each in turn makes up only what its direction still lacks.
    std::array<Vec3, 3> wanted;
    std::size_t count = 0;
    for (; count < wanted.size() && luminance_of(gathered.strongest[count]) > 0; ++count) {
        result.beams[count].towards = gathered.strongest[count].towards;
        wanted[count] = gathered.on_wall(result.beams[count].towards);
    }
    constexpr std::size_t rounds = 8;
    for (std::size_t turn = 0; count > 0 && turn <= rounds * count; ++turn) {
        ActorLight::Beam& beam = result.beams[turn % count];  // The strongest is adjusted last.
        beam.colour = glm::max(beam.colour + wanted[turn % count] - result.on(beam.towards), 0.0f);
    }
    // All beams are dimmed if the other two already overlight the strongest one's side.
    const Vec3 given = result.on(result.beams[0].towards) - result.ambient;
    const Vec3 dimming =
        glm::clamp((wanted[0] - result.ambient) / glm::max(given, 1e-6f), 0.0f, 1.0f);
    for (ActorLight::Beam& beam : result.beams) beam.colour *= dimming;
    return result;
}

}  // namespace murk
