#pragma once

#include "asset/mesh.hpp"
#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// Small batches let the renderer tessellate only what is near.
inline constexpr std::size_t triangles_in_a_batch = 128;

/// Adds the listed faces to `mesh`, relative to `frame`, in batches ordered by material.
void add_batches(Mesh& mesh, const Surface& surface, std::span<const std::uint32_t> faces,
                 const std::vector<BakedMaterial>& materials, const Placement& frame = {});
/// Adds all the faces.
void add_batches(Mesh& mesh, const Surface& surface, const std::vector<BakedMaterial>& materials,
                 const Placement& frame = {});

}  // namespace murk
