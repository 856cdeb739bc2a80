#pragma once

#include <span>

#include "asset/material.hpp"
#include "asset/mesh.hpp"

namespace murk {

/// A batch that touches the view.
struct VisibleBatch {
    const Mesh* mesh;
    const Batch* batch;
    const Material* material;
    float distance = 0;
    std::uint32_t order = 0;     // breaks ties in the same way on every run
    std::uint64_t sort_key = 0;  // see DrawList::sort_batches
    bool hidden = false;         // wholly behind opaque surfaces

    [[nodiscard]] std::span<const std::uint32_t> indices() const {
        return std::span{mesh->indices}.subspan(batch->first_index, batch->index_count);
    }
};

}  // namespace murk
