
#include "game/animation/draw_model.hpp"

namespace murk {
namespace {

std::vector<Vertex> vertices_at(const Model& model, const Clip& clip, double seconds, Pose& pose) {
    MovingMesh posed;
    pose_clip(pose, model, &clip, seconds, true);
    draw_model(posed, model, pose, Mat4{1}, {});
    return std::move(posed.mesh.vertices);
}

}  // namespace

std::optional<float> measure_clip_speed(const Model& model, const Clip& clip) {
    struct Footfall {
        float height, speed;
    };
    constexpr int samples = 32;
    const float interval = clip.loop_seconds / samples;
    Pose pose;
    std::vector<Vertex> before = vertices_at(model, clip, 0, pose);
    if (before.empty() || interval <= 0) return std::nullopt;

    std::vector<Footfall> falls;
    for (int i = 1; i <= samples; ++i) {
        std::vector<Vertex> now = vertices_at(model, clip, double{interval} * i, pose);
        Footfall lowest{infinity, 0};
        for (std::size_t v = 0; v < now.size(); ++v) {
            const Vec3 from = before[v].position, to = now[v].position;
            if (from.y + to.y < lowest.height) lowest = {from.y + to.y, (from.z - to.z) / interval};
        }
        falls.push_back(lowest);
        before = std::move(now);
    }
    // A runner's feet are both off the ground for up to half of the time.
    std::ranges::stable_sort(falls, {}, &Footfall::height);
    falls.resize(samples / 2);
    std::ranges::sort(falls, {}, &Footfall::speed);
    const float speed = falls[falls.size() / 2].speed;
    if (!(speed * clip.loop_seconds > 0.2f * model.bounds.size().y)) return std::nullopt;
    return speed;
}

}  // namespace murk
