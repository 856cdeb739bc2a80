// Where a glTF file keeps its numbers. Accessors and buffer views are most of a large file's JSON,
// so they are read here, and not by tinygltf. Nothing is yet known to be in range.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "core/problem.hpp"

namespace murk::gltf {

struct BufferView {
    int buffer = 0;
    std::size_t offset = 0, length = 0;
    std::size_t stride = 0;  // 0 for rows with no gaps
};

/// Rows of numbers in a buffer view.
struct Rows {
    int view = -1;  // with none, all are zero
    std::size_t offset = 0;
    int component = 0;  // TINYGLTF_COMPONENT_TYPE_...
    std::size_t width = 1;
    std::size_t count = 0;
};

struct Accessor {
    /// Rows that stand in for some of its own.
    struct Sparse {
        Rows numbers, values;
    };

    Rows rows;
    bool normalised = false;
    std::optional<Sparse> sparse;
};

/// Both throw a ContentError that names item `number` of its list.
BufferView read_buffer_view(const nlohmann::json& item, std::size_t number, const Place& place);
Accessor read_accessor(const nlohmann::json& item, std::size_t number, const Place& place);

}  // namespace murk::gltf
