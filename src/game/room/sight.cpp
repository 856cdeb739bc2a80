#include "game/room/sight.hpp"
#include "game/world/sight_line.hpp"

namespace murk {
namespace {

/// Returns 0 in the middle of the picture, 1 at its edge, and infinity behind the camera.
float off_centre(const Camera& camera, Vec3 point) {
    const Vec3 seen = camera.eye.to_local(point);
    const Vec4 clip = camera.projection * Vec4{seen, 1};
    return seen.z < 0 ? std::max(std::abs(clip.x), std::abs(clip.y)) / clip.w : infinity;
}

}  // namespace

std::uint32_t camera_seeing(const World& world, Vec3 point, std::optional<std::uint32_t> live) {
    const std::vector<Camera>& cameras = world.level->cameras;
    if (live && off_centre(cameras[*live], point) <= 1) return *live;

    constexpr float well_inside = 0.9f;  // The gap below 1 keeps two cameras from taking turns.
    std::uint32_t best = live.value_or(0);
    std::tuple lowest{true, true, live ? -infinity : infinity};
    for (std::uint32_t i = 0; i < cameras.size(); ++i) {
        const float off = off_centre(cameras[i], point);
        const bool outside = off > (live ? well_inside : 1);
        const bool unseen = outside || !is_open_between(world, point, cameras[i].eye.position);
        const std::tuple cost{outside, unseen, off};
        if (cost >= lowest) continue;
        lowest = cost;
        best = i;
    }
    return best;
}

}  // namespace murk
