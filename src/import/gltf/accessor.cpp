#include "import/gltf/accessor.hpp"

#include "import/binary.hpp"

namespace murk::gltf {
namespace {

/// The values of `componentType`.
enum Component : int {
    Int8 = 5120,
    Uint8 = 5121,
    Int16 = 5122,
    Uint16 = 5123,
    Uint32 = 5125,
    Float32 = 5126
};

/// Rows of numbers in a buffer view.
struct Rows {
    int view = 0;
    std::size_t offset = 0;
    int component = 0;
    std::size_t width = 1;
    std::size_t count = 0;
};

StorageItem accessor_at(const Document& document, int index) {
    return {document, document.at(document.list("accessors"), index, "accessor"), "accessor",
            index};
}

std::size_t width_of(const StorageItem& accessor) {
    constexpr std::pair<std::string_view, std::size_t> widths[] = {
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
        {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    const std::string_view type = text_in(member(accessor.json, "type"));
    for (const auto& [name, width] : widths) {
        if (name == type) return width;
    }
    accessor.refuse("type");
}

/// Bytes from one row to the next, or 0 for rows with no gaps.
std::size_t stride_of(const Document& document, int view) {
    constexpr std::size_t widest = 252;
    const StorageItem source{document, document.list("bufferViews")[view], "buffer view", view};
    const std::size_t stride = source.size("byteStride", 0);
    if (stride > widest || stride % 4 != 0) source.refuse("byteStride");
    return stride;
}

template <class Stored, class Out>
std::vector<Out> unpack_as(Document& document, const Rows& layout) {
    const ByteView bytes = document.view_bytes(layout.view);
    const std::size_t row_size = layout.width * sizeof(Stored);
    const std::size_t stride = std::max(stride_of(document, layout.view), row_size);
    if (layout.offset > bytes.size() || row_size > bytes.size() - layout.offset ||
        layout.count - 1 > (bytes.size() - layout.offset - row_size) / stride) {
        document.damaged(format_text("an accessor of {} values runs past the end of buffer view {}",
                                     layout.count, layout.view));
    }
    document.spend(layout.count * layout.width);
    std::vector<Out> values(layout.count * layout.width);
    for (std::size_t row = 0; row < layout.count; ++row) {
        for (std::size_t column = 0; column < layout.width; ++column) {
            const std::size_t at = layout.offset + row * stride + column * sizeof(Stored);
            values[row * layout.width + column] =
                static_cast<Out>(little_endian_at<Stored>(bytes, at));
        }
    }
    return values;
}

template <class Out>
std::vector<Out> unpack(Document& document, const Rows& layout) {
    if (layout.count == 0) return {};
    const int type = layout.component;
    if (type == Uint8) return unpack_as<std::uint8_t, Out>(document, layout);
    if (type == Uint16) return unpack_as<std::uint16_t, Out>(document, layout);
    if (type == Uint32) return unpack_as<std::uint32_t, Out>(document, layout);
    if constexpr (std::is_integral_v<Out>) {
        document.damaged("its indices are not unsigned whole numbers");
    } else {
        if (type == Int8) return unpack_as<std::int8_t, Out>(document, layout);
        if (type == Int16) return unpack_as<std::int16_t, Out>(document, layout);
        if (type == Float32) return unpack_as<float, Out>(document, layout);
        document.damaged(format_text("{} is no glTF component type", type));
    }
}

template <class Out>
std::vector<Out> read_values(Document& document, const StorageItem& accessor) {
    const auto rows_in = [](const StorageItem& holder, int component, std::size_t width,
                            std::size_t count) {
        return Rows{holder.index("bufferView"), holder.size("byteOffset", 0), component, width,
                    count};
    };
    const int component = accessor.index("componentType");
    const std::size_t width = width_of(accessor), count = accessor.size("count");
    std::vector<Out> values;
    if (const Json& view = member(accessor.json, "bufferView"); view.is_null() || view == -1) {
        document.spend(std::min<std::size_t>(count, UINT32_MAX) * width);
        values.resize(count * width);
    } else {
        values = unpack<Out>(document, rows_in(accessor, component, width, count));
    }

    const StorageItem sparse = accessor.inner("sparse"), indices = sparse.inner("indices");
    if (sparse.json.is_null()) return values;
    const auto rows = unpack<std::uint32_t>(
        document, rows_in(indices, indices.index("componentType"), 1, sparse.size("count")));
    const auto changes =
        unpack<Out>(document, rows_in(sparse.inner("values"), component, width, rows.size()));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] >= count) document.damaged("a sparse index is out of range");
        std::copy_n(&changes[i * width], width, &values[rows[i] * width]);
    }
    return values;
}

}  // namespace

Table read_table(Document& document, int accessor) {
    const StorageItem source = accessor_at(document, accessor);
    Table table{width_of(source), read_values<float>(document, source)};
    normalise(document, accessor, table);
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
    const StorageItem source = accessor_at(document, accessor);
    if (width_of(source) != 1) document.damaged("its indices are not single numbers");
    return read_values<std::uint32_t>(document, source);
}

void normalise(const Document& document, int accessor, Table& table) {
    const StorageItem source = accessor_at(document, accessor);
    if (member(source.json, "normalized") != true) return;
    float full = 0;
    switch (source.index("componentType")) {
        case Int8: full = 127; break;
        case Uint8: full = 255; break;
        case Int16: full = 32767; break;
        case Uint16: full = 65535; break;
        default: return;
    }
    for (float& value : table.values) value = std::max(value / full, -1.0f);
}

}  // namespace murk::gltf
