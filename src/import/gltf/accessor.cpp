#include "import/gltf/accessor.hpp"

namespace murk::gltf {
namespace {

template <class Stored, class Out>
std::vector<Out> unpack_as(Document& document, const Rows& layout) {
    const ByteView bytes = document.view_bytes(layout.view);
    const std::size_t row_size = layout.width * sizeof(Stored);
    const std::size_t stride = std::max(document.views[layout.view].stride, row_size);
    if (layout.offset > bytes.size() || row_size > bytes.size() - layout.offset ||
        layout.count - 1 > (bytes.size() - layout.offset - row_size) / stride) {
        document.damaged(format_text("an accessor of {} values runs past the end of buffer view {}",
                                     layout.count, layout.view));
    }
    document.spend(layout.count * layout.width);
    std::vector<Out> values(layout.count * layout.width);
    for (std::size_t row = 0; row < layout.count; ++row) {
        for (std::size_t column = 0; column < layout.width; ++column) {
            Stored stored{};
            std::memcpy(&stored, &bytes[layout.offset + row * stride + column * sizeof stored],
                        sizeof stored);
            values[row * layout.width + column] = static_cast<Out>(stored);
        }
    }
    return values;
}

template <class Out>
std::vector<Out> unpack(Document& document, const Rows& layout) {
    if (layout.count == 0) return {};
    const int type = layout.component;
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) {
        return unpack_as<std::uint8_t, Out>(document, layout);
    }
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT) {
        return unpack_as<std::uint16_t, Out>(document, layout);
    }
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) {
        return unpack_as<std::uint32_t, Out>(document, layout);
    }
    if constexpr (std::is_integral_v<Out>) {
        document.damaged("its indices are not unsigned whole numbers");
    } else {
        switch (type) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: return unpack_as<std::int8_t, Out>(document, layout);
            case TINYGLTF_COMPONENT_TYPE_SHORT:
                return unpack_as<std::int16_t, Out>(document, layout);
            case TINYGLTF_COMPONENT_TYPE_FLOAT: return unpack_as<float, Out>(document, layout);
            default: document.damaged(format_text("{} is no glTF component type", type));
        }
    }
}

template <class Out>
void apply_sparse(Document& document, const Accessor::Sparse& sparse, std::vector<Out>& values) {
    const auto rows = unpack<std::uint32_t>(document, sparse.numbers);
    const auto changes = unpack<Out>(document, sparse.values);
    const std::size_t width = sparse.values.width;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] >= values.size() / width) document.damaged("a sparse index is out of range");
        std::copy_n(&changes[i * width], width, &values[rows[i] * width]);
    }
}

template <class Out>
std::vector<Out> read_values(Document& document, const Accessor& accessor) {
    const Rows& rows = accessor.rows;
    std::vector<Out> values;
    if (rows.view == -1) {
        document.spend(std::min<std::size_t>(rows.count, UINT32_MAX) * rows.width);
        values.resize(rows.count * rows.width);
    } else {
        values = unpack<Out>(document, rows);
    }
    if (accessor.sparse) apply_sparse(document, *accessor.sparse, values);
    return values;
}

}  // namespace

Table read_table(Document& document, int accessor) {
    const Accessor& source = document.at(document.accessors, accessor, "accessor");
    Table table{source.rows.width, read_values<float>(document, source)};
    normalise(table, source);
    return table;
}

Table read_finite_table(Document& document, int accessor, std::size_t width,
                        std::string_view what) {
    Table table = read_table(document, accessor);
    if (table.width != width) {
        document.damaged(format_text("its {} are not {} numbers each", what, width));
    }
    if (!table.is_finite()) document.damaged(format_text("its {} include NaN or infinity", what));
    return table;
}

std::vector<std::uint32_t> read_indices(Document& document, int accessor) {
    const Accessor& source = document.at(document.accessors, accessor, "accessor");
    if (source.rows.width != 1) document.damaged("its indices are not single numbers");
    return read_values<std::uint32_t>(document, source);
}

void normalise(Table& table, const Accessor& accessor) {
    if (!accessor.normalised) return;
    float full = 0;
    switch (accessor.rows.component) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: full = 127; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: full = 255; break;
        case TINYGLTF_COMPONENT_TYPE_SHORT: full = 32767; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: full = 65535; break;
        default: return;
    }
    for (float& value : table.values) value = std::max(value / full, -1.0f);
}

}  // namespace murk::gltf
