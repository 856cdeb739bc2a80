// A particle is never stored. Its position follows from the time and its number.
#include "game/particles/particles.hpp"

#include "core/text.hpp"
#include "game/figure/light_probe.hpp"
#include "game/particles/own_effects.hpp"
#include "game/particles/sprite_painter.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

struct Emitter {
    std::span<const ParticleStyle> styles;
    float rate = 1;
    float size = 1;
    std::uint64_t seed = 0;
    Vec3 least_tint;
};

/// Where particles come from, and the time at which they are drawn.
struct ParticleSource {
    const Emitter& emitter;
    Placement place;
    Aabb box;
    Vec3 tint;
    double seconds;
    bool once;
    bool less_flashing;
};

constexpr float life_spread = 0.25f;

/// Droplets catch light from every side, and a little shows even in the dark.
Vec3 tint_from(const ActorLight& light) {
    Vec3 tint = light.ambient;
    for (const ActorLight::Beam& beam : light.beams) tint += beam.colour * 0.6f;
    return glm::clamp(tint, 0.1f, 1.2f);
}

/// Returns how many are alive at once.
float count_of(const ParticleStyle& style, const ParticleSource& source) {
    if (style.own != nullptr && source.once) return style.burst;
    const float size = source.emitter.size;
    const float area = source.box.size().x * source.box.size().z / (size * size);
    const float count = (style.count + style.count_an_area * area) * source.emitter.rate;
    return std::min(count, static_cast<float>(most_particles));
}

Aabb reach_of(const ParticleStyle& style, const ParticleSource& source) {
    const float life = style.life * (1 + life_spread);
    const float sprite = std::max(style.width.x, style.width.y) * std::max(style.tallness, 1.0f);
    const float fastest = std::max(style.rise.x, style.rise.y);
    const float sideways =
        (style.own != nullptr ? fastest : style.scatter) * life + style.sway + sprite;
    const float upright = (fastest + std::abs(style.buoyancy) * life / 2) * life + sprite;
    return transform_box(source.place.matrix(), source.box)
        .grown(Vec3{sideways, upright, sideways} * source.emitter.size);
}

/// `age` runs from 0 to 1 over `life` seconds.
Particle particle_at(const ParticleStyle& style, const ParticleSource& source, Random random,
                     float age, float life) {
    // A braced list draws its numbers in order on every compiler.
    const Vec3 spot{random.unit(), random.unit(), random.unit()};
    const float bearing = random.between(0, 2 * pi);
    const float aside = random.unit();
    const float rise = random.between(style.rise.x, style.rise.y);
    const float weave = random.between(0, 2 * pi) + age * 7;
    const float bulk = random.between(0.75f, 1.2f) * source.emitter.size;

    const float t = age * life;
    const Vec3 heading{portable::cos(bearing), 0, portable::sin(bearing)};
    const Vec3 swayed =
        Vec3{portable::sin(weave), 0, portable::cos(weave * 0.7f)} * (style.sway * age);
    const Vec3 flight = heading * (style.scatter * std::sqrt(aside) * t) +
                        up * (rise * t + style.buoyancy * t * t / 2) + swayed;
    const Vec3 colour = age < 0.5f ? glm::mix(style.colours[0], style.colours[1], age * 2)
                                   : glm::mix(style.colours[1], style.colours[2], age * 2 - 1);
    const Vec3 start = source.place.to_world(source.box.min + source.box.size() * spot);
    const float size = source.emitter.size;
    Particle particle{.position = start + flight * size,
                      .half_size = Vec2{0.5f, 0.5f * style.tallness} *
                                   (glm::mix(style.width.x, style.width.y, age) *
                                    (style.own != nullptr ? size : bulk)),
                      .colour = style.glows ? colour : colour * source.tint,
                      .presence = glm::smoothstep(0.0f, style.fade_in, age) *
                                  glm::smoothstep(0.0f, style.fade_out, 1 - age),
                      .mirrored = style.own == nullptr && random.below(2) == 0};
    if (style.own == nullptr) return particle;

    // An even cosine spreads directions evenly over the cone.
    const float cosine = 1 - style.spread * aside;
    const Vec3 velocity = source.place.rotation *
                          (up * cosine + heading * std::sqrt(std::max(1 - cosine * cosine, 0.0f))) *
                          rise;
    particle.position = start + (velocity * t + up * (style.buoyancy * t * t / 2) + swayed) * size;
    particle.trail = (velocity + up * (style.buoyancy * t)) * (style.streak * size);
    const int frames = style.frames.x * style.frames.y;
    particle.frame =
        static_cast<int>(style.frames_a_second > 0 ? t * style.frames_a_second
                                                   : age * static_cast<float>(frames)) %
        frames;
    if (source.less_flashing && style.glows && fades_by_colour(style.own->blend))
        particle.presence /= 2;
    return particle;
}

void paint_source(const ParticleSource& source, const Frustum& frustum, SpritePainter& painter) {
    if (source.box.empty() || !(source.emitter.size > 0) || !(source.emitter.rate > 0)) return;
    Random seeds{source.emitter.seed};
    for (const ParticleStyle& style : source.emitter.styles) {
        Random numbers{seeds.next()};
        if (!frustum.touches(reach_of(style, source))) continue;
        const float count = count_of(style, source), slots = std::ceil(count);
        // The maker's rate is exact, so a slot rests between lives for as long as that needs.
        const float lives_a_cycle = style.own != nullptr && count > 0 ? slots / count : 1;
        ParticleSource from = source;
        if (style.own != nullptr && source.once) from.box = {Vec3{0}, Vec3{0}};
        for (auto left = static_cast<std::uint32_t>(slots); left > 0; --left) {
            const float life = style.life * numbers.between(1 - life_spread, 1 + life_spread);
            const float head_start = numbers.unit();
            const std::uint64_t seed = numbers.next();
            const double lives =
                source.seconds / (life * lives_a_cycle) + (source.once ? 0 : head_start);
            if (source.once && lives >= 1) continue;
            const Random random{seed + static_cast<std::uint64_t>(lives)};
            const auto age = static_cast<float>(lives - std::floor(lives)) * lives_a_cycle;
            if (age <= 1) painter.add(style, particle_at(style, from, random, age, life));
        }
        painter.flush(style);
    }
}

}  // namespace

void add_emitter(World& world, Entity entity) {
    const Identity& identity = world.identity_of(entity);
    const KeyValues values = identity.values();
    Emitter& emitter = world.registry.emplace_or_replace<Emitter>(
        entity, styles_of(world, values.text("effect")), values.number("rate"),
        values.number("size"), hash_bytes(bytes_of(identity.name)));
    if (std::ranges::all_of(emitter.styles, &ParticleStyle::glows)) return;
    const Aabb& box = world.registry.get<Volume>(entity).box;
    // The light is measured at the top, since the rest may be under water or ground.
    const Vec3 top = box.empty() ? Vec3{0} : Vec3{box.centre().x, box.max.y, box.centre().z};
    (void)world.registry.get_or_emplace<LightProbe>(entity, top);
    // That one point may be inside a pillar, so lamps count for something even in shadow.
    const auto lamps_only = [](const Illumination& light) {
        return light.distance < infinity ? 0.4f : 0.0f;
    };
    emitter.least_tint = tint_from(light_actor(
        *world.level, world.lights, world.placement_of(entity).to_world(top), lamps_only));
}

void burst_particles(World& world, std::string_view effect, Vec3 position, float size) {
    (void)styles_of(world, effect);
    const std::uint64_t number = world.bursts_made++;
    world.bursts[number % world.bursts.size()] = {
        std::string{effect},
        position,
        tint_from(measure_light(world, position + up * 0.5f)),
        size,
        number,
        world.ticks};
}

void tick_particles(World& world) {
    constexpr float gentlest = 2.5f;  // m/s
    constexpr float furthest = 30;    // metres; walkers much further off are frozen as they were
    for (const auto [entity, walker] : world.registry.view<Awake, Walker>().each()) {
        const Mover& mover = walker.mover;
        if (mover.landing_speed > gentlest &&
            glm::distance(mover.position, world.eye.now.position) < furthest &&
            lower_case(world.surface_of(mover.ground)) == "water") {
            burst_particles(world, "splash", mover.position,
                            std::min(0.9f + mover.landing_speed / 12, 2.0f));
        }
    }
}

void paint_particles(const World& world, float fraction, const Frustum& frustum, Frame& frame) {
    SpritePainter painter{frame};
    // Bursts go first, or the emitters' mist could use up the budget that their spray needs.
    for (const Burst& burst : world.bursts) {
        constexpr double longest = 15;  // seconds; no particle lives longer
        const double seconds =
            (static_cast<double>(world.ticks - burst.tick) + fraction) / ticks_a_second;
        if (burst.effect.empty() || seconds > longest) continue;
        const Emitter emitter{styles_of(world, burst.effect), 1.5f, burst.size, burst.seed};
        const Vec3 half = Vec3{0.2f, 0, 0.2f} * burst.size;
        paint_source({emitter,
                      {burst.position},
                      {-half, half},
                      burst.tint,
                      seconds,
                      true,
                      frame.look.less_flashing},
                     frustum, painter);
    }
    for (const auto [entity, emitter, transform, volume] :
         world.registry.view<Awake, Emitter, Transform, Volume>(entt::exclude<Invisible>).each()) {
        const auto* lit = world.registry.try_get<LightProbe>(entity);
        const Vec3 tint =
            lit != nullptr ? glm::max(tint_from(lit->now), emitter.least_tint) : Vec3{1};
        paint_source({emitter, transform.at(fraction), volume.box, tint,
                      frame.ticks / ticks_a_second, false, frame.look.less_flashing},
                     frustum, painter);
    }
}

}  // namespace murk
