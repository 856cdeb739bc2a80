// The meshes and materials of a room that is drawn live.
#pragma once

#include "import/source_scene.hpp"

namespace murk {

/// Indices into `room_materials`.
enum RoomMaterial : std::uint8_t { FloorMaterial, WallMaterial, EntityMaterial };

/// Each is a chequer of one-metre squares, so that distance and movement can be judged.
std::vector<SourceMaterial> room_materials();

/// A top at `floor_height` takes the floor's material, so that the two cannot be told apart.
SourceMesh box_mesh(const Aabb& box, RoomMaterial material, float floor_height = infinity);
/// The bottom of `box`, facing up.
SourceMesh floor_mesh(const Aabb& box);
/// The sides of `box`, facing in.
SourceMesh fence_mesh(const Aabb& box);

}  // namespace murk
