#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// Rows of numbers, unpacked.
struct Table {
    std::size_t width = 1;
    std::vector<float> values;

    [[nodiscard]] std::size_t rows() const { return values.size() / width; }
    [[nodiscard]] bool is_finite() const {
        return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
    }
    /// Columns that the table lacks are taken from `filler`.
    template <class Vector>
    [[nodiscard]] std::vector<Vector> as(Vector filler = {}) const {
        std::vector<Vector> vectors(rows(), filler);
        const auto columns = std::min<std::size_t>(width, Vector::length());
        for (std::size_t row = 0; row < vectors.size(); ++row) {
            std::copy_n(&values[row * width], columns, &vectors[row].x);
        }
        return vectors;
    }
};

Table read_table(Document& document, int accessor);
/// Throws unless the rows are `width` finite numbers each.
Table read_finite_table(Document& document, int accessor, std::size_t width, std::string_view what);
std::vector<std::uint32_t> read_indices(Document& document, int accessor);

/// Brings the stored integers of a normalised accessor to 0..1 or -1..1.
void normalise(const Document& document, int accessor, Table& table);

struct DracoPrimitive {
    std::map<std::string, Table> attributes;
    std::vector<std::uint32_t> triangles;
};

/// Nothing for a primitive that is not compressed.
std::optional<DracoPrimitive> decode_draco(Document& document, const Json& source);

}  // namespace murk::gltf
