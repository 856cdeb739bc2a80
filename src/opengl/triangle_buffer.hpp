#pragma once

#include "opengl/gpu_assets.hpp"

namespace murk {

/// A mesh on the GPU in which each triangle's last corner also holds the bounds of the triangle's
/// UVs, for a flat attribute. Neighbours still share corners, which saves shading them twice.
class TriangleBuffer {
public:
    TriangleBuffer();

    /// For one frame's use. Triangles keep their order and winding. It is left bound.
    void upload(const Mesh& mesh);
    void bind() const { gpu_mesh_.bind(); }

private:
    Mesh mesh_;
    std::vector<Vec4> bounds_;  // by vertex: the least u and v, then the greatest
    GpuMesh gpu_mesh_;
    gl::Buffer gpu_bounds_;
};

}  // namespace murk
