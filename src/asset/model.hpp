// One type for everything that animates: skins, moving nodes, morph targets and MD2 key frames.
// Models face +Z.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <optional>

#include "asset/material.hpp"
#include "core/colour.hpp"
#include "core/serial.hpp"

namespace murk {

/// Scales, then rotates, then moves.
struct NodeTransform {
    Vec3 translation;
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    [[nodiscard]] Mat4 matrix() const {
        const Mat3 axes = glm::mat3_cast(rotation);
        return {Vec4{axes[0] * scale.x, 0}, Vec4{axes[1] * scale.y, 0}, Vec4{axes[2] * scale.z, 0},
                Vec4{translation, 1}};
    }
};

/// Offsets from the rest shape, one a vertex. An MD2 key frame is one of these.
struct MorphTarget {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;  // may be empty
};

struct ModelSkin {
    std::vector<std::uint32_t> joints;  // nodes
    std::vector<Mat4> inverse_binds;    // one a joint: from the mesh to the joint's own space
};

/// What a curve drives. A KeyFrame value is the number of the one morph target that is fully on.
enum class CurveTarget : std::uint8_t { Translation, Rotation, Scale, Weights, KeyFrame };
enum class Interpolation : std::uint8_t { Step, Linear, Cubic };

struct ClipCurve {
    std::uint32_t node = 0;
    CurveTarget target = CurveTarget::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times;   // seconds, never decreasing
    std::vector<float> values;  // rotations are x, y, z, w; a cubic key is in-tangent, value, out

    /// The numbers in one value.
    [[nodiscard]] std::size_t width() const {
        return values.size() / times.size() / (interpolation == Interpolation::Cubic ? 3 : 1);
    }
};

struct ClipEvent {
    std::string name;
    float time = 0;  // seconds into the clip
};

struct Clip {
    std::string name;
    float start = 0;         // the time on the curves at which the clip begins
    float seconds = 0;       // from the first key to the last
    float loop_seconds = 0;  // longer for key frames, which take a frame to get back to the first
    std::vector<ClipCurve> curves;
    std::vector<ClipEvent> events;  // in order of time
};

/// An object or a bone.
struct ModelNode {
    std::string name;
    std::int32_t parent = -1;
    NodeTransform rest;
    std::uint32_t first_weight = 0;  // its morph weights within Model::rest_weights
    std::uint32_t weight_count = 0;
};

/// Light multiplies `paint`, and `glow` shines on top. Colours are the console's: see
/// Material::neutral.
struct ModelVertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    Rgba8 paint;
    Rgba8 glow;
};

/// The joints that move one vertex, strongest first. The weights add up to 1.
struct JointWeights {
    glm::u16vec4 joints;  // into ModelSkin::joints
    Vec4 weights;
};

static_assert(sizeof(ModelVertex) == 40 && sizeof(JointWeights) == 24);
template <>
inline constexpr bool is_raw_data<ModelVertex> = true;
template <>
inline constexpr bool is_raw_data<JointWeights> = true;

struct ModelShape {
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;  // three a triangle, counter-clockwise from the front
    std::vector<JointWeights> joints;    // empty, or one a vertex
    std::vector<MorphTarget> targets;
};

/// Triangles of one material, moved by their skin if they have one and otherwise by their node.
struct ModelPart {
    std::uint32_t node = 0;
    std::int32_t skin = -1;
    std::uint32_t material = 0;
    Ref<ModelShape> shape;
};

struct Model {
    std::string name;
    std::vector<Material> materials;
    std::vector<ModelNode> nodes;  // parents come before their children
    std::vector<ModelPart> parts;
    std::vector<ModelSkin> skins;
    std::vector<float> rest_weights;
    std::vector<Clip> clips;
    Aabb bounds;  // at rest
};

void validate(const Model& model);

/// Failing an exact match, tries any letter case, then the names that exporters make of an action
/// and its object: `walk` finds `walk_Armature` and `Armature|walk`.
std::optional<std::uint32_t> find_clip(const Model& model, std::string_view name);
std::optional<std::uint32_t> find_node(const Model& model, std::string_view name);

/// A message for a name that `find_clip` does not find. It lists the clips.
std::string no_such_clip(const Model& model, std::string_view name);
std::vector<std::string> clip_names(const Model& model);

}  // namespace murk
