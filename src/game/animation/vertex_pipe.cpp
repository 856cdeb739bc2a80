#include "game/animation/vertex_pipe.hpp"

namespace murk {
namespace {

// GCC's and Clang's own vectors, which they keep in SIMD registers. They do not do so with glm's.
using Lanes = float __attribute__((vector_size(16)));
using WholeLanes = std::int32_t __attribute__((vector_size(16)));

Lanes lanes_of(Vec3 v) {
    return Lanes{v.x, v.y, v.z, 0};
}

Lanes lanes_of(Rgba8 colour) {
    return __builtin_convertvector(WholeLanes{colour.r, colour.g, colour.b, 0}, Lanes);
}

Lanes column_of(const Mat4& matrix, int column) {
    Lanes lanes;
    std::memcpy(&lanes, &matrix[column].x, sizeof lanes);
    return lanes;
}

inline Lanes turn_by(const Mat4& matrix, const Vec3& v) {
    return column_of(matrix, 0) * v.x + column_of(matrix, 1) * v.y + column_of(matrix, 2) * v.z;
}

/// `ActorLight::on`, with a lane for each beam's cosine and then one for each channel.
class LaneLight {
public:
    explicit LaneLight(const ActorLight& light) : ambient_(lanes_of(light.ambient)) {
        for (int i = 0; i < 3; ++i) {
            colours_[i] = lanes_of(light.beams[i].colour);
            for (int axis = 0; axis < 3; ++axis) towards_[axis][i] = light.beams[i].towards[axis];
        }
    }

    [[nodiscard]] Lanes on(Lanes normal) const {
        Lanes cosines = towards_[0] * normal[0] + towards_[1] * normal[1] + towards_[2] * normal[2];
        cosines = cosines > 0 ? cosines : Lanes{};
        return ambient_ + colours_[0] * cosines[0] + colours_[1] * cosines[1] +
               colours_[2] * cosines[2];
    }

private:
    Lanes ambient_;
    Lanes towards_[3]{};
    Lanes colours_[3]{};
};

Rgba8 shade_vertex(const ModelVertex& source, Lanes light) {
    Lanes lit = lanes_of(source.paint) * light;
    if ((source.glow.r | source.glow.g | source.glow.b) != 0) {
        // Light adds up in linear terms, which are near enough the square of what is on screen.
        const Lanes glow = lanes_of(source.glow);
        lit = lit * lit + glow * glow;
        lit = Lanes{std::sqrt(lit[0]), std::sqrt(lit[1]), std::sqrt(lit[2]), 0};
    }
    const Lanes brightest = Lanes{} + 255;
    lit = lit > 0 ? lit : Lanes{};
    const WholeLanes whole =
        __builtin_convertvector((lit < brightest ? lit : brightest) + 0.5f, WholeLanes);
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
        Lanes position{};
        Lanes normal{};
        for (int rank = 0; rank < 4 && pull.weights[rank] > 0; ++rank) {
            const std::size_t joint = pull.joints[rank];
            const float weight = pull.weights[rank];
            position +=
                (turn_by(movers[joint], source.position) + column_of(movers[joint], 3)) * weight;
            normal += turn_by(turners[joint], source.normal) * weight;
        }
        const Lanes squares = normal * normal;
        const float squared = squares[0] + squares[1] + squares[2];
        const bool has_length = squared > 1e-24f && squared < infinity;
        normal = has_length ? normal / std::sqrt(squared) : lanes_of(up);
        const WholeLanes packed = __builtin_convertvector(normal * 127, WholeLanes);

        Vertex& vertex = out[i];
        vertex.position = {position[0], position[1], position[2]};
        vertex.uv = source.uv;
        vertex.colour = light ? shade_vertex(source, lane_light.on(normal)) : source.paint;
        vertex.paint = light ? source.paint : Rgba8{};
        vertex.normal = {packed[0], packed[1], packed[2], 0};
    }
}

}  // namespace murk
