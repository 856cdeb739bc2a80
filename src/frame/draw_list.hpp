// Decides which of a frame's batches are drawn, how, and in what order.
#pragma once

#include "frame/frame.hpp"

namespace murk {

/// Over this last part of the fog's depth, surfaces dissolve into whatever is behind them, so that
/// nothing pops out of the sky at the draw distance.
inline constexpr float dissolving_fraction = 0.12f;

struct Draw {
    const Ref<Mesh>* still = nullptr;  // null for the frame's moving mesh
    const Material* material = nullptr;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    bool near = false;  // must be clipped, and perhaps subdivided, before it is snapped
    bool dissolves = false;
    float distance = 0;
    std::uint32_t mesh_order = 0;  // breaks ties in the same way on every run
};

/// Points into the frame that it was planned from.
struct DrawList {
    std::vector<Draw> sky;
    std::vector<Draw> opaque;   // grouped by state, with neighbouring batches joined
    std::vector<Draw> blended;  // far to near

    void plan(const Frame& frame);
    [[nodiscard]] std::size_t triangle_count() const;
};

}  // namespace murk
