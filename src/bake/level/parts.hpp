// Copies primitives into world space, leaving out triangles that have no area.
#pragma once

#include <span>

#include "asset/level.hpp"
#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// A primitive as one object shows it.
struct DrawnPart {
    const SourcePrimitive* primitive = nullptr;
    const Mat4* world = nullptr;
    Face blank;  // what all its faces share
};

/// A primitive as one object blocks the way with it.
struct SolidPart {
    const SourcePrimitive* primitive = nullptr;
    const Mat4* world = nullptr;
    std::uint8_t surface = 0;
};

Surface surface_of(std::span<const DrawnPart> parts, const std::vector<BakedMaterial>& materials);
Solid solid_of(std::span<const SolidPart> parts);

}  // namespace murk
