#pragma once

#include "asset/material.hpp"
#include "asset/mesh.hpp"

namespace murk {

/// A batch that touches the view.
struct VisibleBatch {
    const Mesh* mesh;
    const Batch* batch;
    const Material* material;
    float distance = 0;
    std::size_t order = 0;  // breaks ties in the same way on every run
    std::size_t material_rank = 0;
    bool hidden = false;  // wholly behind opaque surfaces
};

}  // namespace murk
