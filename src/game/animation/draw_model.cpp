#include "game/animation/draw_model.hpp"

namespace murk {
namespace {

bool is_mirroring(const Mat4& matrix) {
    return glm::determinant(Mat3{matrix}) < 0;
}

/// Returns the inverse transpose, normalised so that it stays finite at any scale, even zero.
Mat4 normal_matrix_of(const Mat4& matrix) {
    const Mat3 axes{matrix};
    const Mat3 cofactors{glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                         glm::cross(axes[0], axes[1])};
    const float size = std::sqrt(length_squared(cofactors[0]) + length_squared(cofactors[1]) +
                                 length_squared(cofactors[2]));
    return size > 0 ? Mat4{cofactors * ((is_mirroring(matrix) ? -1 : 1) / size)} : Mat4{1};
}

/// Computes the joint matrices of a part. A rigid part has one joint: its node.
void place_joints(const Model& model, const ModelPart& part, Pose& pose, const Mat4& to_world) {
    std::vector<Mat4>& joints = pose.scratch.joints;
    joints.clear();
    if (part.skin < 0) {
        joints.push_back(to_world * pose.nodes[part.node]);
    } else {
        const ModelSkin& skin = model.skins[part.skin];
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            joints.push_back(to_world * pose.nodes[skin.joints[i]] * skin.inverse_binds[i]);
        }
    }
    pose.scratch.joint_normals.resize(joints.size());
    std::ranges::transform(joints, pose.scratch.joint_normals.begin(), normal_matrix_of);
}

std::span<const ModelVertex> morph(const Model& model, const ModelPart& part, Pose& pose) {
    const ModelShape& shape = *part.shape;
    std::vector<ModelVertex>& morphed = pose.scratch.morphed;
    morphed.clear();
    for (std::size_t index = 0; index < shape.targets.size(); ++index) {
        const float weight = pose.weights[model.nodes[part.node].first_weight + index];
        if (weight == 0) continue;
        if (morphed.empty()) morphed = shape.vertices;
        const MorphTarget& target = shape.targets[index];
        for (std::size_t i = 0; i < morphed.size(); ++i) {
            morphed[i].position += target.positions[i] * weight;
        }
        for (std::size_t i = 0; i < target.normals.size(); ++i) {
            morphed[i].normal += target.normals[i] * weight;
        }
    }
    return morphed.empty() ? shape.vertices : morphed;
}

void add_triangles(Mesh& mesh, std::span<const std::uint32_t> indices, std::uint32_t first_vertex,
                   bool mirrored) {
    const std::size_t first = mesh.indices.size();
    mesh.indices.resize(first + indices.size());
    std::uint32_t* out = mesh.indices.data() + first;
    const std::size_t second = mirrored ? 2 : 1;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        out[i] = first_vertex + indices[i];
        out[i + 1] = first_vertex + indices[i + second];
        out[i + 2] = first_vertex + indices[i + 3 - second];
    }
}

void add_part(Mesh& mesh, const Model& model, const ModelPart& part, Pose& pose,
              const ActorLight& light) {
    const ModelShape& shape = *part.shape;
    if (shape.vertices.empty()) return;
    const auto first_vertex = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto skinning = part.skin < 0 ? std::span<const JointWeights>{} : shape.joints;
    mesh.vertices.resize(first_vertex + shape.vertices.size());
    move_and_light(morph(model, part, pose), skinning, pose.scratch,
                   model.materials[part.material].unlit ? nullptr : &light,
                   std::span{mesh.vertices}.subspan(first_vertex));
    const Mat4& first_joint = pose.scratch.joints[skinning.empty() ? 0 : skinning[0].joints.x];
    add_triangles(mesh, shape.indices, first_vertex, is_mirroring(first_joint));
}

std::vector<Vertex> vertices_at(const Model& model, const Clip& clip, double seconds, Pose& pose) {
    MovingMesh posed;
    pose_clip(pose, model, &clip, seconds, true);
    draw_model(posed, model, pose, Mat4{1}, {});
    return std::move(posed.mesh.vertices);
}

}  // namespace

void draw_model(MovingMesh& moving, const Model& model, Pose& pose, const Mat4& to_world,
                const ActorLight& light) {
    Mesh& mesh = moving.mesh;
    auto first_index = static_cast<std::uint32_t>(mesh.indices.size());
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const ModelPart& part = model.parts[i];
        if (i == 0 || part.skin < 0 || part.skin != model.parts[i - 1].skin) {
            place_joints(model, part, pose, to_world);
        }
        add_part(mesh, model, part, pose, light);

        const auto end = static_cast<std::uint32_t>(mesh.indices.size());
        const bool goes_on =
            i + 1 < model.parts.size() && model.parts[i + 1].material == part.material;
        if (goes_on || end == first_index) continue;
        Batch batch{static_cast<std::uint32_t>(moving.materials.size()), first_index,
                    end - first_index};
        measure(batch, mesh);
        mesh.batches.push_back(batch);
        moving.materials.push_back(&model.materials[part.material]);
        first_index = end;
    }
}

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
