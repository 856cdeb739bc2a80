#include "import/gltf/accessor.hpp"

namespace murk::gltf {
namespace {

struct Layout {
    int view = -1;
    std::size_t offset = 0;
    int component = 0;
    std::size_t width = 1;
    std::size_t rows = 0;
};

template <class Stored, class Out>
std::vector<Out> unpack_as(Document& document, const Layout& layout) {
    const ByteView bytes = document.view_bytes(layout.view);
    const std::size_t row_size = layout.width * sizeof(Stored);
    const std::size_t stride =
        std::max(document.model.bufferViews[layout.view].byteStride, row_size);
    if (layout.offset > bytes.size() || row_size > bytes.size() - layout.offset ||
        layout.rows - 1 > (bytes.size() - layout.offset - row_size) / stride) {
        document.damaged(format_text("an accessor of {} values runs past the end of buffer view {}",
                                     layout.rows, layout.view));
    }
    document.spend(layout.rows * layout.width);
    std::vector<Out> values(layout.rows * layout.width);
    for (std::size_t row = 0; row < layout.rows; ++row) {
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
std::vector<Out> unpack(Document& document, const Layout& layout) {
    if (layout.rows == 0) return {};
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
void apply_sparse(Document& document, const tinygltf::Accessor& accessor, std::size_t width,
                  std::vector<Out>& values) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const auto rows = unpack<std::uint32_t>(
        document, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                   sparse.indices.componentType, 1, count});
    const auto changes = unpack<Out>(
        document, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                   accessor.componentType, width, count});
    for (std::size_t i = 0; i < count; ++i) {
        if (rows[i] >= accessor.count) document.damaged("a sparse index is out of range");
        std::copy_n(&changes[i * width], width, &values[rows[i] * width]);
    }
}

template <class Out>
std::vector<Out> read_values(Document& document, const tinygltf::Accessor& accessor,
                             std::size_t width) {
    std::vector<Out> values;
    if (accessor.bufferView == -1) {
        document.spend(std::min<std::size_t>(accessor.count, UINT32_MAX) * width);
        values.resize(accessor.count * width);
    } else {
        values = unpack<Out>(document, {accessor.bufferView, accessor.byteOffset,
                                        accessor.componentType, width, accessor.count});
    }
    if (accessor.sparse.isSparse) apply_sparse(document, accessor, width, values);
    return values;
}

}  // namespace

Table read_table(Document& document, int accessor) {
    const tinygltf::Accessor& source = document.at(document.model.accessors, accessor, "accessor");
    const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(source.type));
    Table table{width, read_values<float>(document, source, width)};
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
    const tinygltf::Accessor& source = document.at(document.model.accessors, accessor, "accessor");
    if (source.type != TINYGLTF_TYPE_SCALAR) document.damaged("its indices are not single numbers");
    return read_values<std::uint32_t>(document, source, 1);
}

void normalise(Table& table, const tinygltf::Accessor& accessor) {
    if (!accessor.normalized) return;
    float full = 0;
    switch (accessor.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: full = 127; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: full = 255; break;
        case TINYGLTF_COMPONENT_TYPE_SHORT: full = 32767; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: full = 65535; break;
        default: return;
    }
    for (float& value : table.values) value = std::max(value / full, -1.0f);
}

}  // namespace murk::gltf
