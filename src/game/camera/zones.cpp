#include "game/camera/zones.hpp"

#include <tuple>

#include "game/base/geometry.hpp"

namespace murk {
namespace {

/// The player must go this many metres beyond a zone before its camera is released.
constexpr float zone_grip = 0.15f;
/// A step of more metres than this was a teleport, so the zones on the way were not entered.
constexpr float longest_walked_step = 4;

/// A zone as tested against the player's middle. It is grown to at least the player's size, so that
/// a patch on the floor or a strip along a wall works too.
class ZoneVolume {
public:
    ZoneVolume(const Zone& zone, Vec3 radii) : zone_(zone) {
        const Vec3 upright = glm::abs(glm::conjugate(zone.placement.rotation) * up);
        const Vec3 size = zone.box.size();
        const Vec3 body = upright * (radii.y - radii.x) + radii.x;
        box_ = zone.box.grown(glm::max(body - size / 2.0f, 0.0f) + upright * (radii.y / 4));
        floor_area_ = glm::dot(upright, Vec3{size.y * size.z, size.z * size.x, size.x * size.y});
    }

    [[nodiscard]] std::uint32_t camera() const { return zone_.camera; }
    [[nodiscard]] float floor_area() const { return floor_area_; }

    [[nodiscard]] bool grips(Vec3 point) const {
        return box_.distance(zone_.placement.to_local(point)) <= zone_grip;
    }

    /// Returns the fraction of a step at which it was last inside the zone, if it ever was.
    [[nodiscard]] std::optional<float> last_inside(Vec3 from, Vec3 to) const {
        const auto span =
            box_crossing(box_, zone_.placement.to_local(from), zone_.placement.to_local(to));
        return span ? std::optional{span->y} : std::nullopt;
    }

    /// Tests whether `inner` lies within this zone, seen from above at the height of `point`.
    [[nodiscard]] bool surrounds(const ZoneVolume& inner, Vec3 point) const {
        if (inner.floor_area_ >= floor_area_ * 0.99f) return false;
        for (int i = 0; i < 8; ++i) {
            const Vec3 corner = inner.zone_.placement.to_world(inner.zone_.box.corner(i));
            if (!grips({corner.x, point.y, corner.z})) return false;
        }
        return true;
    }

private:
    const Zone& zone_;
    Aabb box_;
    float floor_area_ = 0;
};

/// One tick of the player's path among the zones.
struct ZoneStep {
    const std::vector<Zone>& zones;
    Vec3 radii, from, to;

    /// Picks the zone left last. Ties go to the live camera's, the smallest, then the first.
    [[nodiscard]] std::optional<std::uint32_t> touched(std::optional<std::uint32_t> live) const {
        std::optional<std::uint32_t> best;
        std::tuple<float, bool, float> best_rank;
        for (const Zone& zone : zones) {
            const ZoneVolume felt{zone, radii};
            const std::optional<float> until = felt.last_inside(from, to);
            if (!until) continue;
            const std::tuple rank{*until, zone.camera == live, -felt.floor_area()};
            if (best && rank <= best_rank) continue;
            best = zone.camera;
            best_rank = rank;
        }
        return best;
    }

    /// Returns `live` if the player is still near one of its zones, unless they have entered a zone
    /// that lies wholly within that one, and could otherwise never be live.
    [[nodiscard]] std::optional<std::uint32_t> holder(std::uint32_t live) const {
        std::optional<std::uint32_t> held;
        for (const Zone& zone : zones) {
            if (zone.camera != live) continue;
            const ZoneVolume outer{zone, radii};
            if (!outer.grips(to)) continue;
            const std::optional<std::uint32_t> inner = entered_within(outer);
            if (!inner) return live;
            held = inner;
        }
        return held;
    }

    [[nodiscard]] std::optional<std::uint32_t> entered_within(const ZoneVolume& outer) const {
        for (const Zone& zone : zones) {
            const ZoneVolume inner{zone, radii};
            if (inner.last_inside(to, to) && outer.surrounds(inner, to)) return inner.camera();
        }
        return std::nullopt;
    }
};

/// Returns 0 in the middle of the picture, 1 at its edge, and infinity behind the camera.
float off_centre(const Camera& camera, Vec3 point) {
    const Vec3 seen = camera.eye.to_local(point);
    const Vec4 clip = camera.projection * Vec4{seen, 1};
    return seen.z < 0 ? std::max(std::abs(clip.x), std::abs(clip.y)) / clip.w : infinity;
}

/// Picks the camera with the best view of `point`, for a player in no zone. `live` is kept while
/// the point is in its picture, or in no other's.
std::uint32_t camera_seeing(const World& world, Vec3 point, std::optional<std::uint32_t> live) {
    const std::vector<Camera>& cameras = world.level->cameras;
    if (live && off_centre(cameras[*live], point) <= 1) return *live;

    constexpr float well_inside = 0.9f;  // The gap below 1 keeps two cameras from taking turns.
    std::uint32_t best = live.value_or(0);
    std::tuple lowest{true, true, live ? -infinity : infinity};
    for (std::uint32_t i = 0; i < cameras.size(); ++i) {
        const float off = off_centre(cameras[i], point);
        const bool outside = off > (live ? well_inside : 1);
        const bool unseen = outside || !has_line_of_sight(world, point, cameras[i].eye.position);
        const std::tuple cost{outside, unseen, off};
        if (cost >= lowest) continue;
        lowest = cost;
        best = i;
    }
    return best;
}

}  // namespace

const Camera& follow_zones(World& world) {
    ZoneState& memory = world.zones;
    const Walker& walker = world.player_walker();
    const Vec3 middle = walker.mover.position + up * walker.settings.radii.y;
    if (memory.middle && glm::distance(*memory.middle, middle) > longest_walked_step) {
        memory = {.live = memory.live};
    }
    const ZoneStep step{world.level->zones, walker.settings.radii, memory.middle.value_or(middle),
                        middle};
    memory.middle = middle;

    if (const auto touched = step.touched(memory.live)) memory.last_touched = touched;
    const auto held = memory.live ? step.holder(*memory.live) : std::nullopt;
    const std::uint32_t live = held                  ? *held
                               : memory.last_touched ? *memory.last_touched
                                                     : camera_seeing(world, middle, memory.live);
    memory.live = live;
    return world.level->cameras[live];
}

void restart_zones(World& world, std::string_view camera) {
    ZoneState& memory = world.zones;
    memory = {};
    const std::vector<Camera>& cameras = world.level->cameras;
    const auto named = std::ranges::find(cameras, camera, &Camera::name);
    if (named == cameras.end()) return;
    memory.live = memory.last_touched = static_cast<std::uint32_t>(named - cameras.begin());
}

void serialize_zones(Archive archive, World& world) {
    ZoneState& memory = world.zones;
    const std::vector<Camera>& cameras = world.level->cameras;
    const auto serialize_camera = [&](std::string_view key, std::optional<std::uint32_t>& camera) {
        std::optional<std::string> name;
        if (camera) name = cameras[*camera].name;
        archive(key, name);
        if (!archive.is_reading() || !name) return;
        const auto named = std::ranges::find(cameras, *name, &Camera::name);
        if (named != cameras.end()) camera = static_cast<std::uint32_t>(named - cameras.begin());
    };
    serialize_camera("live", memory.live);
    serialize_camera("last_touched", memory.last_touched);
    archive("middle", memory.middle);
}

}  // namespace murk
