#pragma once

#include "bake/model/bake_model.hpp"
#include "game/animation/draw_model.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {

inline Model model_from(const GltfBuilder& gltf, std::string_view options = "") {
    const ScratchFolder scratch;
    scratch.write("actor.toml", options);
    Problems problems;
    Model model = bake_model_file(gltf.write(scratch / "actor.glb"), {}, problems).model;
    EXPECT_EQ(describe_all(problems), "");
    validate(model);
    return model;
}

inline Mesh drawn_at(const Model& model, const Clip* clip, double seconds, bool loop = false) {
    Pose pose;
    pose_clip(pose, model, clip, seconds, loop);
    MovingMesh moving;
    draw_model(moving, model, pose, Mat4{1}, {});
    validate(moving.mesh, moving.materials.size());
    return moving.mesh;
}

MATCHER_P(IsAt, point, "") {
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, point) < 1e-4f;
}

}  // namespace murk::test
