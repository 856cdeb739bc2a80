// As with other particles, no drop is stored. Each follows from the time, its line and its number.
#include "game/particles/weather.hpp"

#include <algorithm>
#include <numeric>

#include "frame/line_clip.hpp"
#include "game/particles/shelter.hpp"
#include "game/particles/sprite_painter.hpp"

namespace murk {
namespace {

struct Precipitation {
    ParticleStyle style;
    float amount;
    float speed;    // m/s downwards
    float spacing;  // metres of height between the drops of one line
    float radius;   // metres
    float sway;     // metres to each side
    Vec3 colour;
};

/// Metres from the middle of the weather to its edge, sideways and up or down.
constexpr float weather_reach = 22, weather_height = 10;
constexpr float streak_seconds = 0.035f, splash_seconds = 0.16f, splash_reach = 12;

/// Drops thin out as the square of this, which spreads them evenly over the depths of the picture.
/// One factor leaves out whole lines, and the other some drops of the rest.
float thinning(float metres) {
    constexpr float full_within = 3;  // metres
    return full_within / std::max(metres, full_within);
}

/// Returns 0 if `rank` is beyond `share`, and rises to 1 a little within it, so that nothing pops.
float within(float rank, float share) {
    return std::min((1 - rank / share) * 4, 1.0f);
}

/// A tile's lines in an order whose every beginning is spread over the tile.
constexpr auto line_order = [] {
    std::array<std::uint8_t, lines_a_tile> order{};
    std::iota(order.begin(), order.end(), std::uint8_t{0});
    std::uint32_t state = 1;
    for (std::uint32_t i = 1; i < order.size(); ++i) {
        state = state * 1664525 + 1013904223;
        std::swap(order[i], order[(state >> 16) % (i + 1)]);
    }
    return order;
}();

class WeatherPainter {
public:
    WeatherPainter(const World& world, float fraction, const Frustum& frustum, Frame& frame)
        : world_(world),
          fraction_(fraction),
          frustum_(frustum),
          frame_(frame),
          shelter_(*world.caches.shelter),
          painter_(frame),
          middle_(frame.view.eye.position) {
        // A fixed camera may watch from far off, so the weather is brought to the player.
        if (world.camera == nullptr || world.camera->eye.position != middle_) return;
        const Vec3 offset =
            world.registry.get<Transform>(world.player).at(fraction).position - middle_;
        constexpr float furthest = 8;  // metres
        middle_ += offset * (1 - furthest / std::max(glm::length(offset), furthest));
    }

    void paint(const Precipitation& kind, Vec3 wind) {
        if (kind.amount <= 0) return;
        // The slant goes in steps, so that a wind that a script varies seldom makes new tiles.
        lines_ = {glm::floor(Vec2{wind.x, wind.z} * (16 / kind.speed) + 0.5f) / 16.0f,
                  kind.sway * 1.42f + 0.04f};
        shelter_.begin(world_, fraction_, lines_);
        const Vec2 middle = glm::clamp(lines_.through(middle_), -1e7f, 1e7f);
        const Vec2 reach = weather_reach + glm::abs(lines_.slant) * weather_height;
        const IVec2 first{glm::floor((middle - reach) / shelter_tile_side)},
            last{glm::floor((middle + reach) / shelter_tile_side)};
        const double fallen = frame_.ticks / ticks_a_second * kind.speed;
        const double slot = std::floor(
            (std::clamp(middle_.y - weather_height, -1e7f, 1e7f) + fallen) / kind.spacing);
        first_slot_ = static_cast<std::uint64_t>(static_cast<std::int64_t>(slot));
        first_slot_height_ = static_cast<float>(slot * kind.spacing - fallen);
        const LineClip clip{frustum_, {-lines_.slant.x, 1, -lines_.slant.y}, 0.3f};
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x) paint_tile(kind, clip, {x, z});
        }
        painter_.flush(kind.style);
    }

private:
    /// The part of a line that is in view. Each `spacing` of its height is a slot for one drop.
    struct SeenLine {
        int index;
        float rank, kept;       // It is left out unless its rank is below the share that is kept.
        float lowest, highest;  // metres
        std::uint64_t seed;
    };

    MURK_INNER_LOOP void paint_tile(const Precipitation& kind, const LineClip& clip, IVec2 cell) {
        const Vec2 centre = (Vec2{cell} + 0.5f) * shelter_tile_side;
        const float nearest = lines_.distance(centre, middle_) - 0.71f * shelter_tile_side;
        Aabb box;
        for (const float side : {-weather_height, weather_height})
            box.add(lines_.at_height(centre, middle_.y + side));
        if (!(nearest < weather_reach) ||
            !frustum_.touches(box.grown(Vec3{shelter_tile_side / 2 + lines_.clearance})))
            return;
        shelter_.enter(cell);
        const std::uint64_t seed = Random{std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 |
                                          static_cast<std::uint32_t>(cell.y)}
                                       .next();
        const auto count = static_cast<int>(thinning(nearest) * lines_a_tile);
        const float splash_depth =
            kind.sway == 0 && !frame_.look.less_flashing ? splash_seconds * kind.speed : 0;
        // Lines and drops are chosen at random, so a branch for each would often be mispredicted.
        std::array<SeenLine, lines_a_tile> seen;
        std::size_t seen_count = 0;
        for (int i = 0; i < count; ++i) {
            SeenLine& each = seen[seen_count];
            each.index = line_order[i] ^ static_cast<int>(seed % lines_a_tile);
            const Vec2 line = shelter_.line(each.index);
            const Landing landing = shelter_.landing(each.index);
            const auto [bottom, top] = clip(lines_.at_height(line, 0));
            // A splash is a drop that has gone on below its landing.
            const float last = landing.height - splash_depth * static_cast<float>(landing.is_level);
            each.rank = (static_cast<float>(i) + 1) / lines_a_tile;
            each.kept = thinning(lines_.distance(line, middle_));
            each.lowest =
                std::max(middle_.y - weather_height, bottom > landing.height ? bottom : last);
            each.highest = std::min(middle_.y + weather_height, top);
            each.seed = Random{seed + static_cast<std::uint64_t>(i)}.next() + first_slot_;
            seen_count +=
                static_cast<std::size_t>(each.rank < each.kept) &
                static_cast<std::size_t>(std::max(each.lowest, landing.height) <= each.highest);
        }
        for (const SeenLine& line : std::span{seen}.first(seen_count)) {
            const auto slot_at = [&](float height) {
                return static_cast<int>(
                    std::clamp((height - first_slot_height_) / kind.spacing, 0.0f, 31.0f));
            };
            unsigned slots = 0;
            for (int slot = slot_at(line.lowest), last = slot_at(line.highest); slot <= last;
                 ++slot)
                slots |=
                    static_cast<unsigned>(Random{line.seed + slot}.unit() < kind.amount * line.kept)
                    << slot;
            while (slots != 0) paint_drop(kind, line, simd::take_lane(slots));
        }
    }

    void paint_drop(const Precipitation& kind, const SeenLine& line, int slot) {
        Random random{line.seed + slot};
        const float rank = random.unit();
        const float height =
            first_slot_height_ + (static_cast<float>(slot) + random.unit()) * kind.spacing;
        if (height < line.lowest || height > line.highest) return;
        const float ground = shelter_.landing(line.index).height;
        const Vec3 position = lines_.at_height(shelter_.line(line.index), std::max(height, ground));
        const float metres = glm::distance(position, middle_);
        const float thin = thinning(metres);
        const float presence =
            std::min({within(rank, kind.amount * thin * thin / line.kept),
                      within(line.rank, line.kept), within(metres, weather_reach),
                      within(std::abs(position.y - middle_.y), weather_height)});
        const bool has_landed = height < ground;
        if (presence <= 0 || (has_landed && metres > splash_reach)) return;
        const Particle drop{position, Vec2{kind.radius},
                            kind.colour * light_at(line.index, position), presence};
        if (has_landed) {
            splash(kind, drop, (ground - height) / kind.speed, random);
        } else {
            fall(kind, drop, random);
        }
    }

    void fall(const Precipitation& kind, Particle drop, Random random) {
        if (kind.sway > 0) {
            // Triangle waves, eased at their ends, cost far less than sines.
            const auto weave = [&] {
                const float start = random.unit();
                const float turns = start + drop.position.y * random.between(0.2f, 0.5f);
                return 2 * glm::smoothstep(0.0f, 0.5f, std::abs(glm::fract(turns) - 0.5f)) - 1;
            };
            drop.position += Vec3{weave(), 0, weave()} * kind.sway;
        } else {
            drop.trail = Vec3{-lines_.slant.x, 1, -lines_.slant.y} * (kind.speed * streak_seconds);
            drop.position += drop.trail / 2.0f;
            if (frame_.look.less_flashing) drop.presence *= 0.6f;
        }
        painter_.add(kind.style, drop);
    }

    /// Two droplets leap apart from where a drop has landed.
    void splash(const Precipitation& kind, Particle drop, float seconds, Random random) {
        const Vec3 outward{random.between(-0.25f, 0.25f), 0, random.between(-0.25f, 0.25f)};
        const Vec3 ground = drop.position;
        drop.presence *= 1.6f - seconds / splash_seconds;
        for (const float side : {-1.0f, 1.0f}) {
            drop.position = ground + (outward * side + up * (1.3f - 5 * seconds)) * seconds;
            drop.trail = (outward * side + up * (1.3f - 10 * seconds)) * -0.03f;
            painter_.add(kind.style, drop);
        }
    }

    /// Returns the multiplier for a drop's colour. A drop catches light from every side.
    Vec3 light_at(int index, Vec3 point) {
        Vec3 linear = world_.level->ambient + shelter_.lamplight(index, point), added;
        if (frame_.look.moving_lights) {
            for (const SpotLight& spot : frame_.spots) linear += spotlight(spot, point);
            for (const MovingLight& light : frame_.lights) {
                const float fade =
                    std::max(1 - glm::distance(light.position, point) / light.range, 0.0f);
                added += light.colour * (fade * fade);
            }
        }
        // A square root is near enough the screen's curve.
        return limit_light(glm::max(glm::sqrt(linear) + added, 0.0f));
    }

    [[nodiscard]] Vec3 spotlight(const SpotLight& spot, Vec3 point) const {
        const Illumination light =
            illuminate({LightKind::Spot, spot.place.position, spot.place.rotation * Vec3{0, 0, -1},
                        spot.strength, spot.range, spot.inner_cosine, spot.outer_cosine},
                       point);
        if (light.strength == Vec3{0}) return {};
        // What a spot at the eye cannot reach is hidden anyway.
        const bool is_shaded = spot.shadows &&
                               glm::distance(spot.place.position, frame_.view.eye.position) > 1 &&
                               world_.collision.blocks(
                                   {point, light.towards, light.distance - 0.2f}, {.actors = true});
        return is_shaded ? Vec3{0} : light.strength;
    }

    const World& world_;
    float fraction_;
    const Frustum& frustum_;
    const Frame& frame_;
    Shelter& shelter_;
    SpritePainter painter_;
    Vec3 middle_;
    FallLines lines_;
    std::uint64_t first_slot_ = 0;  // the number of the lowest slot of every line
    float first_slot_height_ = 0;   // metres
};

}  // namespace

void paint_weather(const World& world, float fraction, const Frustum& frustum, Frame& frame) {
    const WeatherSettings& weather = world.settings.weather;
    if (weather.rain <= 0 && weather.snow <= 0) return;
    if (!world.caches.shelter) world.caches.shelter = std::make_shared<Shelter>();
    const Vec3 wind = look_direction(weather.wind_direction) * weather.wind;
    // A strong wind drives both down too, which keeps their lines steep. It does so in steps, since
    // a change of speed moves every drop.
    const auto speed_in_wind = [&](float calm) {
        return calm * std::max(std::ceil(weather.wind / (1.6f * calm)), 1.0f);
    };
    WeatherPainter painter{world, fraction, frustum, frame};
    painter.paint(
        {{.sprite = Sprite::Streak}, weather.rain, speed_in_wind(9), 3, 0.004f, 0, {150, 160, 176}},
        wind);
    painter.paint({{.sprite = Sprite::Flake},
                   weather.snow,
                   speed_in_wind(1.2f),
                   2,
                   0.012f,
                   0.1f,
                   {230, 232, 240}},
                  wind);
}

}  // namespace murk
