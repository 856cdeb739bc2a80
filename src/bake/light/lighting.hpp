#pragma once

#include "asset/level.hpp"
#include "bake/light/lamps.hpp"
#include "bake/light/occluders.hpp"

namespace murk {

/// A point to be lit. Shadows are judged from each of its `starts`, and averaged, which softens
/// their edges.
struct Receiver {
    Vec3 position;
    Vec3 normal;
    Shading shading = Shading::Front;
    std::span<const RayStart> starts;
    std::uint32_t condition = always;  // of its face
};

/// How far off a surface rays start, in metres: further where floats are coarse.
inline float lift_at(Vec3 position) {
    return 0.008f + largest_of(glm::abs(position)) * 2e-6f;
}

class Lighting {
public:
    using Lamps = std::vector<const Light*>;

    Lighting(const Occluders& occluders, const Level& level, const BakeSettings& settings)
        : occluders_(occluders),
          level_(level),
          settings_(settings),
          spaces_(lit_spaces(level.lights)) {}

    [[nodiscard]] const Occluders& occluders() const { return occluders_; }
    /// The baked lights that reach into `box`.
    [[nodiscard]] Lamps lamps_near(const Aabb& box) const;
    /// The multiplier for paint. More `rays` judge corners better; 0 leaves them undarkened.
    [[nodiscard]] Vec3 shade(const Receiver& receiver, const Lamps& lamps, int rays) const;
    /// The same light, before it is encoded, with a term for each condition of the lamps.
    [[nodiscard]] SwitchedLight split(const Receiver& receiver, const Lamps& lamps, int rays) const;
    [[nodiscard]] bool has_conditions() const { return level_.conditions.size() > 1; }

    /// The lamps of each condition, in order of its number.
    static std::map<std::uint32_t, Lamps> by_condition(const Lamps& lamps);

private:
    struct Surroundings {
        Vec3 ambient;
        float direct_share = 1;  // what corners leave of the lamps' light
        float open_share = 1;    // and of the rest
    };

    [[nodiscard]] Surroundings surroundings(const Receiver& receiver, int rays) const;
    /// The light that comes from no lamp directly. With bounced light, `ambient` is only its least.
    [[nodiscard]] SwitchedLight indirect(const Receiver& receiver,
                                         const Surroundings& around) const;
    [[nodiscard]] Vec3 direct(const Receiver& receiver, const Lamps& lamps) const;
    [[nodiscard]] float visibility(const Receiver& receiver, const Light& light) const;
    [[nodiscard]] float enclosure(const Receiver& receiver, int rays) const;

    const Occluders& occluders_;
    const Level& level_;
    BakeSettings settings_;
    BoxTree spaces_;
};

}  // namespace murk
