#include "game/camera/zones.hpp"

#include <tuple>

#include "game/base/geometry.hpp"
#include "game/camera/motion.hpp"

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
    const Level& level;
    Vec3 radii, from, to;

    [[nodiscard]] const Camera* camera_of(const Zone& zone) const {
        return &level.cameras[zone.camera];
    }

    /// Picks the zone left last. Ties go to the live camera's, the smallest, then the first.
    [[nodiscard]] const Camera* touched(const Camera* live) const {
        const Camera* best = nullptr;
        std::tuple<float, bool, float> best_rank;
        for (const Zone& zone : level.zones) {
            const ZoneVolume volume{zone, radii};
            const std::optional<float> until = volume.last_inside(from, to);
            if (!until) continue;
            const std::tuple rank{*until, camera_of(zone) == live, -volume.floor_area()};
            if (best != nullptr && rank <= best_rank) continue;
            best = camera_of(zone);
            best_rank = rank;
        }
        return best;
    }

    /// Returns `live` if the player is still near one of its zones, unless they have entered a zone
    /// that lies wholly within that one, and could otherwise never be live.
    [[nodiscard]] const Camera* holder(const Camera* live) const {
        const Camera* held = nullptr;
        for (const Zone& zone : level.zones) {
            if (camera_of(zone) != live) continue;
            const ZoneVolume outer{zone, radii};
            if (!outer.grips(to)) continue;
            held = entered_within(outer);
            if (held == nullptr) return live;
        }
        return held;
    }

    [[nodiscard]] const Camera* entered_within(const ZoneVolume& outer) const {
        for (const Zone& zone : level.zones) {
            const ZoneVolume inner{zone, radii};
            if (inner.last_inside(to, to) && outer.surrounds(inner, to)) return camera_of(zone);
        }
        return nullptr;
    }
};

/// Returns 0 in the middle of the picture, 1 at its edge, and infinity behind the camera.
float off_centre(const View& view, Vec3 point) {
    const Vec3 seen = view.eye.to_local(point);
    const Vec4 clip = view.projection * Vec4{seen, 1};
    return seen.z < 0 ? std::max(std::abs(clip.x), std::abs(clip.y)) / clip.w : infinity;
}

/// Picks the camera with the best view of `point`, for a player in no zone. `live` is kept while
/// the point is in its picture, or in no other's.
const Camera* camera_seeing(const World& world, Vec3 point, const Camera* live) {
    const bool has_live = live != nullptr;
    if (has_live && off_centre(settled_view(world, *live, point), point) <= 1) return live;
    constexpr float well_inside = 0.9f;  // The gap below 1 keeps two cameras from taking turns.
    const Camera* best = has_live ? live : &world.level->cameras.front();
    std::tuple lowest{true, true, has_live ? -infinity : infinity};
    for (const Camera& camera : world.level->cameras) {
        if (!camera.keys.empty()) continue;  // It is for a cutscene.
        const View view = settled_view(world, camera, point);
        const float off = off_centre(view, point);
        const bool outside = off > (has_live ? well_inside : 1);
        const bool unseen = outside || !has_line_of_sight(world, point, view.eye.position);
        const std::tuple cost{outside, unseen, off};
        if (cost >= lowest) continue;
        lowest = cost;
        best = &camera;
    }
    return best;
}

}  // namespace

const Camera& follow_zones(World& world) {
    ZoneState& state = world.zones;
    const Walker& walker = world.player_walker();
    const Vec3 middle = player_middle(world);
    if (state.middle && glm::distance(*state.middle, middle) > longest_walked_step) {
        state = {.live = state.live};
    }
    const ZoneStep step{*world.level, walker.settings.radii, state.middle.value_or(middle), middle};
    state.middle = middle;

    if (const Camera* touched = step.touched(state.live)) state.last_touched = touched;
    const Camera* next = step.holder(state.live);
    if (next == nullptr) next = state.last_touched;
    state.live = next != nullptr ? next : camera_seeing(world, middle, state.live);
    return *state.live;
}

void restart_zones(World& world, std::string_view camera) {
    const Camera* named = find_by_name(world.level->cameras, camera);
    world.zones = {.live = named, .last_touched = named};
}

void serialize_camera(Archive archive, std::string_view key, const Level& level,
                      const Camera*& camera) {
    std::optional<std::string> name;
    if (camera != nullptr) name = camera->name;
    archive(key, name);
    if (archive.is_reading()) camera = name ? find_by_name(level.cameras, *name) : nullptr;
}

void serialize_zones(Archive archive, World& world) {
    serialize_camera(archive, "live", *world.level, world.zones.live);
    serialize_camera(archive, "last_touched", *world.level, world.zones.last_touched);
    archive("middle", world.zones.middle);
}

}  // namespace murk
