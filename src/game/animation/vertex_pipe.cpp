// The inner loop of drawing a model: moves and lights vertices.
#include "core/simd.hpp"
#include "game/animation/draw_model.hpp"

namespace murk {
namespace {

/// Three channels or axes, of four vertices.
using FourVectors = std::array<simd::Floats, 3>;

simd::Floats column_of(const Mat4& matrix, int column) {
    return simd::load<simd::Floats>(&matrix[column].x);
}

/// The last lane of `v` is not used.
simd::Floats turn_by(const Mat4& matrix, simd::Floats v) {
    return column_of(matrix, 0) * simd::lane<0>(v) + column_of(matrix, 1) * simd::lane<1>(v) +
           column_of(matrix, 2) * simd::lane<2>(v);
}

/// Those with no length point up.
FourVectors unit_normals(const std::array<simd::Floats, 4>& normals) {
    using namespace simd;
    const auto [x, y, z, unused] = transpose(normals[0], normals[1], normals[2], normals[3]);
    const Floats squared = x * x + y * y + z * z, length = simd::sqrt(squared);
    const Ints has_length = (squared > 1e-24f) & (squared < infinity);
    return {simd::select(has_length, x / length, floats(up.x)),
            simd::select(has_length, y / length, floats(up.y)),
            simd::select(has_length, z / length, floats(up.z))};
}

/// Puts the whole parts of four vectors in the first three bytes of each lane.
simd::Ints to_three_bytes(const FourVectors& vectors) {
    const auto part = [&](int i) { return (simd::truncate(vectors[i]) & 255) << 8 * i; };
    return part(0) | part(1) | part(2);
}

/// Each lane of `paint`, `glow` and the result is an Rgba8. It follows `ActorLight::on`.
simd::Ints shade_vertices(simd::Ints paint, simd::Ints glow, const FourVectors& normals,
                          const ActorLight& light) {
    using namespace simd;
    const auto cosine = [&](int beam) {
        const Vec3& towards = light.beams[beam].towards;
        return max(towards.x * normals[0] + towards.y * normals[1] + towards.z * normals[2],
                   Floats{});
    };
    const std::array cosines{cosine(0), cosine(1), cosine(2)};
    const Ints glows = (glow & 0xffffff) != 0;
    const auto channel = [&](int i) {
        Floats falling = light.ambient[i] + light.beams[0].colour[i] * cosines[0] +
                         light.beams[1].colour[i] * cosines[1] +
                         light.beams[2].colour[i] * cosines[2];
        if (light.bounce) {
            const Irradiance& bounce = *light.bounce;
            Floats bounced{}, direct = floats(light.ambient[i] * light.ambient[i]);
            for (int k = 0; k < 3; ++k) {
                const Floats n = normals[k];
                bounced +=
                    n * (bounce[2 * k][i] / 2 * (n + 1) + bounce[2 * k + 1][i] / 2 * (n - 1) +
                         bounce[irradiance_sides + k][i] * normals[(k + 1) % 3]);
                direct += light.beams[k].colour[i] * light.beams[k].colour[i] * cosines[k];
            }
            falling = simd::sqrt(direct + max(bounced, Floats{}));
        }
        Floats lit = to_floats(paint >> 8 * i & 255) * falling;
        if (any(glows)) {
            // Light adds up in linear terms, which are near enough the square of what is on screen.
            const Floats own = to_floats(glow >> 8 * i & 255);
            lit = simd::select(glows, simd::sqrt(lit * lit + own * own), lit);
        }
        return clamp(lit, 0, 255) + 0.5f;
    };
    return to_three_bytes({channel(0), channel(1), channel(2)}) | as<std::int32_t>(Rgba8{});
}

}  // namespace

/// Vertices are moved one at a time, as each has its own joints, and lit four at a time.
MURK_INNER_LOOP void move_and_light(std::span<const ModelVertex> sources,
                                    std::span<const JointWeights> skinning,
                                    const Pose::Scratch& scratch, const ActorLight* light,
                                    std::span<Vertex> out) {
    using namespace simd;
    static_assert(offsetof(ModelVertex, uv) == 24 && offsetof(Vertex, uv) == 12);
    const Mat4* const movers = scratch.joints.data();
    const Mat4* const turners = scratch.joint_normals.data();
    const JointWeights rigid{{}, {1, 0, 0, 0}};
    for (std::size_t first = 0; first < sources.size(); first += 4) {
        // Past the end, the last vertex is done again.
        const auto index = [&](std::size_t i) { return std::min(first + i, sources.size() - 1); };
        std::array<Floats, 4> normals;
        std::array<Ints, 4> rest;  // u, v, paint and glow
        unrolled<4>([&](std::size_t i) {
            const ModelVertex& source = sources[index(i)];
            const JointWeights& pull = skinning.empty() ? rigid : skinning[index(i)];
            const auto at_rest = load<Floats>(&source.position),
                       facing = load<Floats>(&source.normal);
            Floats position{}, normal{};
            for (int rank = 0; rank < 4 && pull.weights[rank] > 0; ++rank) {
                const std::size_t joint = pull.joints[rank];
                const float weight = pull.weights[rank];
                position +=
                    (turn_by(movers[joint], at_rest) + column_of(movers[joint], 3)) * weight;
                normal += turn_by(turners[joint], facing) * weight;
            }
            normals[i] = normal;
            rest[i] = load<Ints>(&source.uv);
            store(&out[index(i)], position);
            out[index(i)].uv.x = source.uv.x;
        });
        const auto [u, v, paint, glow] = transpose(rest[0], rest[1], rest[2], rest[3]);
        const FourVectors unit = unit_normals(normals);
        const std::array halves =
            transpose(v, light ? shade_vertices(paint, glow, unit, *light) : paint,
                      light ? paint : Ints{} + as<std::int32_t>(Rgba8{}),
                      to_three_bytes({unit[0] * 127, unit[1] * 127, unit[2] * 127}));
        unrolled<4>([&](std::size_t i) { store(&out[index(i)].uv.y, halves[i]); });
    }
}

}  // namespace murk
