#include "game/animation/vertex_pipe.hpp"
#include "collide/float4.hpp"

namespace murk {
namespace {

// The compiler keeps a Float4 in a SIMD register, which it does not do with glm's vectors.
Float4 to_float4(Vec3 v) {
    return Float4{v.x, v.y, v.z, 0};
}

Float4 to_float4(Rgba8 colour) {
    return __builtin_convertvector(Int4{colour.r, colour.g, colour.b, 0}, Float4);
}

Float4 column_of(const Mat4& matrix, int column) {
    Float4 lanes;
    std::memcpy(&lanes, &matrix[column].x, sizeof lanes);
    return lanes;
}

inline Float4 turn_by(const Mat4& matrix, const Vec3& v) {
    return column_of(matrix, 0) * v.x + column_of(matrix, 1) * v.y + column_of(matrix, 2) * v.z;
}

/// Computes `ActorLight::on` with SIMD: a lane for each beam's cosine, then one for each channel.
class LaneLight {
public:
    explicit LaneLight(const ActorLight& light) : ambient_(to_float4(light.ambient)) {
        for (int i = 0; i < 3; ++i) {
            colours_[i] = to_float4(light.beams[i].colour);
            for (int axis = 0; axis < 3; ++axis) towards_[axis][i] = light.beams[i].towards[axis];
        }
    }

    [[nodiscard]] Float4 on(Float4 normal) const {
        Float4 cosines =
            towards_[0] * normal[0] + towards_[1] * normal[1] + towards_[2] * normal[2];
        cosines = max4(cosines, Float4{});
        return ambient_ + colours_[0] * cosines[0] + colours_[1] * cosines[1] +
               colours_[2] * cosines[2];
    }

private:
    Float4 ambient_;
    Float4 towards_[3]{};
    Float4 colours_[3]{};
};

Rgba8 shade_vertex(const ModelVertex& source, Float4 light) {
    Float4 lit = to_float4(source.paint) * light;
    if ((source.glow.r | source.glow.g | source.glow.b) != 0) {
        // Light adds up in linear terms, which are near enough the square of what is on screen.
        const Float4 glow = to_float4(source.glow);
        lit = lit * lit + glow * glow;
        lit = Float4{std::sqrt(lit[0]), std::sqrt(lit[1]), std::sqrt(lit[2]), 0};
    }
    const Int4 whole = __builtin_convertvector(min4(max4(lit, Float4{}), splat(255)) + 0.5f, Int4);
    return {std::uint8_t(whole[0]), std::uint8_t(whole[1]), std::uint8_t(whole[2])};
}

}  // namespace

void move_and_light(std::span<const ModelVertex> sources, std::span<const JointWeights> skinning,
                    const JointMatrices& joints, const ActorLight* light, std::span<Vertex> out) {
    const LaneLight lane_light{light ? *light : ActorLight{}};
    const Mat4* const movers = joints.positions.data();
    const Mat4* const turners = joints.normals.data();
    const JointWeights rigid{{}, {1, 0, 0, 0}};
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const ModelVertex& source = sources[i];
        const JointWeights& pull = skinning.empty() ? rigid : skinning[i];
        Float4 position{};
        Float4 normal{};
        for (int rank = 0; rank < 4 && pull.weights[rank] > 0; ++rank) {
            const std::size_t joint = pull.joints[rank];
            const float weight = pull.weights[rank];
            position +=
                (turn_by(movers[joint], source.position) + column_of(movers[joint], 3)) * weight;
            normal += turn_by(turners[joint], source.normal) * weight;
        }
        const Float4 squares = normal * normal;
        const float squared = squares[0] + squares[1] + squares[2];
        const bool has_length = squared > 1e-24f && squared < infinity;
        normal = has_length ? normal / std::sqrt(squared) : to_float4(up);
        const Int4 packed = __builtin_convertvector(normal * 127, Int4);

        Vertex& vertex = out[i];
        vertex.position = {position[0], position[1], position[2]};
        vertex.uv = source.uv;
        vertex.colour = light ? shade_vertex(source, lane_light.on(normal)) : source.paint;
        vertex.paint = light ? source.paint : Rgba8{};
        vertex.normal = {packed[0], packed[1], packed[2], 0};
    }
}

}  // namespace murk
