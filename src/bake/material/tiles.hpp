// The parts of an atlas that faces use, which shrinking and palettes must keep apart.
#pragma once

#include <set>

#include "import/source_scene.hpp"

namespace murk {

/// From `low` up to but not including `high`, in pixels from the top left.
struct ImageTile {
    IVec2 low, high;

    bool operator==(const ImageTile&) const = default;
};

/// The boxes of the primitives' UV islands on an image of this size, with those that overlap
/// joined. There are none if the image is used as a whole.
std::vector<ImageTile> find_tiles(const std::set<const SourcePrimitive*>& primitives, IVec2 size);

/// Moves UVs by up to half a texel, so that each tile's edges lie between a shrunk image's texels.
class TileFit {
public:
    TileFit() = default;
    TileFit(const std::vector<ImageTile>& tiles, IVec2 size, IVec2 shrunk);

    [[nodiscard]] Vec2 operator()(Vec2 uv) const;
    [[nodiscard]] bool moves_uvs() const { return !edges_[0].empty() || !edges_[1].empty(); }
    /// Where a tile lies in the shrunk image. It has at least one texel.
    [[nodiscard]] ImageTile shrunk(const ImageTile& tile) const;

private:
    [[nodiscard]] float moved(int axis, float at) const;

    IVec2 size_{1}, shrunk_{1};
    std::array<std::vector<Vec2>, 2> edges_;  // for each axis, in order: from x to y, in UVs
};

}  // namespace murk
