#include "game/animation/pose.hpp"

namespace murk {
namespace {

struct KeySpan {
    std::size_t from = 0;
    std::size_t to = 0;
    float along = 0;
    float seconds = 0;
};

KeySpan keys_around(const ClipCurve& curve, float time) {
    const std::vector<float>& times = curve.times;
    const bool steps = curve.interpolation == Interpolation::Step;
    // The bias stops a rounding error from missing a step that falls on a tick.
    const float sought = steps ? time + 1e-5f : time;
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(times, sought) - times.begin());
    if (next == 0) return {};
    if (next == times.size() || steps) return {next - 1, next - 1};
    const float seconds = times[next] - times[next - 1];
    return {next - 1, next, (time - times[next - 1]) / seconds, seconds};
}

void interpolate(const ClipCurve& curve, const KeySpan& keys, std::span<float> out) {
    const std::size_t width = out.size();
    const float t = keys.along;
    if (curve.interpolation != Interpolation::Cubic) {
        for (std::size_t i = 0; i < width; ++i) {
            const float from = curve.values[keys.from * width + i];
            out[i] = from + (curve.values[keys.to * width + i] - from) * t;
        }
        return;
    }
    const float arrived = t * t * (3 - 2 * t);
    const float leaving = keys.seconds * t * (1 - t) * (1 - t);
    const float arriving = keys.seconds * t * t * (t - 1);
    for (std::size_t i = 0; i < width; ++i) {
        const float* from = &curve.values[keys.from * 3 * width + i];
        const float* to = &curve.values[keys.to * 3 * width + i];
        out[i] = from[width] * (1 - arrived) + from[2 * width] * leaving + to[width] * arrived +
                 to[0] * arriving;
    }
}

Quat rotation_from(const float* xyzw) {
    return glm::normalize(Quat{xyzw[3], xyzw[0], xyzw[1], xyzw[2]});
}

Quat rotation_at(const ClipCurve& curve, const KeySpan& keys) {
    if (curve.interpolation != Interpolation::Cubic) {
        return glm::normalize(portable::slerp(rotation_from(&curve.values[keys.from * 4]),
                                              rotation_from(&curve.values[keys.to * 4]),
                                              keys.along));
    }
    std::array<float, 4> xyzw{};
    interpolate(curve, keys, xyzw);
    return rotation_from(xyzw.data());
}

Vec3 vector_at(const ClipCurve& curve, const KeySpan& keys) {
    std::array<float, 3> xyz{};
    interpolate(curve, keys, xyz);
    return {xyz[0], xyz[1], xyz[2]};
}

}  // namespace

void apply_curve(const ClipCurve& curve, float time, NodeTransform& transform,
                 std::span<float> weights) {
    const KeySpan keys = keys_around(curve, time);
    switch (curve.target) {
        case CurveTarget::Translation: transform.translation = vector_at(curve, keys); break;
        case CurveTarget::Rotation: transform.rotation = rotation_at(curve, keys); break;
        case CurveTarget::Scale: transform.scale = vector_at(curve, keys); break;
        case CurveTarget::Weights: interpolate(curve, keys, weights); break;
        case CurveTarget::KeyFrame:
            std::ranges::fill(weights, 0.0f);
            weights[static_cast<std::size_t>(curve.values[keys.from])] += 1 - keys.along;
            weights[static_cast<std::size_t>(curve.values[keys.to])] += keys.along;
            break;
    }
}

NodeTransform blend_transforms(const NodeTransform& a, const NodeTransform& b, float along) {
    return {glm::mix(a.translation, b.translation, along),
            glm::normalize(portable::slerp(a.rotation, b.rotation, along)),
            glm::mix(a.scale, b.scale, along)};
}

}  // namespace murk
