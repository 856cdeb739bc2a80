#pragma once

#include <span>

#include "asset/level.hpp"
#include "bake/geometry/surface.hpp"
#include "bake/level/layout.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

struct Body {
    Surface surface;
    Solid solid;
};

struct FlatBillboard {
    Placement frame;  // its front is this frame's +Z
    Surface surface;
};

/// A level's triangles in world space, sorted by what becomes of them.
struct FlatLevel {
    std::vector<BakedMaterial> materials;
    std::vector<std::string> surface_names{""};
    Body scenery;
    std::map<std::uint32_t, Solid> switched_solids;  // by condition; they are not in `scenery`
    std::map<int, Body> movers;                      // by place in Layout::entities
    std::vector<FlatBillboard> billboards;
    std::multimap<std::string, Surface> sky;  // by name
    bool painted = false;                     // some mesh that takes light has vertex colours
    bool unpainted = false;                   // and some has none
};

FlatLevel flatten(const Layout& layout, const BakeSettings& settings, Problems& problems);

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
