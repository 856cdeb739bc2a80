// The GPU's copies of meshes, textures and plates.
#pragma once

#include <optional>
#include <unordered_map>

#include "asset/camera.hpp"
#include "asset/material.hpp"
#include "asset/mesh.hpp"
#include "opengl/gl.hpp"
#include "render/pass.hpp"
#include "render/plate_plan.hpp"

namespace murk {

class GpuMesh {
public:
    GpuMesh();

    /// For one frame's use. It is left bound.
    void upload(const Mesh& mesh);
    void bind() const { glBindVertexArray(layout_); }

private:
    gl::VertexArray layout_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
};

struct GpuTexture {
    gl::Texture name;
    Vec2 size;
    bool has_opaque_texels;  // that are neither holes nor marked to blend

    explicit GpuTexture(const Texture& texture);
};

/// A plate as the console shows it, with no shadows on it.
struct ShadedPlate {
    PlateConditions conditions;
    gl::Target picture;
};

struct GpuPlate {
    gl::Texture colour;  // alpha is the foreground's mask
    std::optional<gl::Texture> depth;
    std::optional<ShadedPlate> shaded;
    const Plate& source;
    std::uint32_t revision;

    explicit GpuPlate(const Plate& plate);
    /// Takes up the patches that have been laid on its source.
    void update();

private:
    const float* finite_depth(IVec2 rows);

    std::vector<float> metres_;
};

/// A copy is made when it is first asked for, and lasts no longer than its original.
class GpuAssets {
public:
    /// No texture gives one that leaves the vertex colour as it is.
    const GpuTexture& texture(const Ref<Texture>& original);
    GpuPlate& plate(const Ref<Plate>& original);

    /// Call before each frame: a new asset may have taken a dead one's address. The plates of
    /// other levels go too.
    void drop_unwanted(std::span<const Camera> cameras, const Ref<Plate>& shown);

private:
    template <class Copy>
    struct Entry {
        std::weak_ptr<const void> original;
        Copy copy;

        template <class Asset>
        explicit Entry(const Ref<Asset>& asset) : original(asset), copy(*asset) {}
    };

    std::unordered_map<const void*, Entry<GpuTexture>> textures_;
    std::unordered_map<const void*, Entry<GpuPlate>> plates_;
    GpuTexture untextured_{blank_texture()};
};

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
