#include "import/gltf/storage.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <climits>
#include <nlohmann/json.hpp>

#include "core/format.hpp"

namespace murk::gltf {
namespace {

struct StorageItem {
    const nlohmann::json& json;
    const char* kind;
    std::size_t number;
    const Place& place;

    [[noreturn]] void refuse(std::string_view key) const {
        throw ContentError{place, format_text("not valid glTF: the '{}' of {} {} is missing or "
                                              "wrong; export it again",
                                              key, kind, number)};
    }

    /// Null if it is missing, or null.
    [[nodiscard]] const nlohmann::json* find(std::string_view key) const {
        const auto found = json.find(key);
        return found == json.end() || found->is_null() ? nullptr : &*found;
    }

    [[nodiscard]] StorageItem inner(std::string_view key) const {
        const nlohmann::json* value = find(key);
        if (value == nullptr) refuse(key);
        return {*value, kind, number, place};
    }

    [[nodiscard]] std::size_t size(std::string_view key,
                                   std::optional<std::size_t> usual = {}) const {
        const nlohmann::json* value = find(key);
        if (value == nullptr && usual) return *usual;
        // The sign of -0 keeps it from being an integer.
        if (value == nullptr || (!value->is_number_unsigned() && *value != 0)) refuse(key);
        return value->get<std::size_t>();
    }

    [[nodiscard]] int index(std::string_view key) const {
        return static_cast<int>(std::min<std::size_t>(size(key), INT_MAX));
    }

    [[nodiscard]] int component() const {
        const int type = index("componentType");
        if (type < TINYGLTF_COMPONENT_TYPE_BYTE || type > TINYGLTF_COMPONENT_TYPE_DOUBLE)
            refuse("componentType");
        return type;
    }

    [[nodiscard]] std::size_t width() const {
        constexpr std::array<std::pair<std::string_view, std::size_t>, 7> widths{{{"SCALAR", 1},
                                                                                  {"VEC2", 2},
                                                                                  {"VEC3", 3},
                                                                                  {"VEC4", 4},
                                                                                  {"MAT2", 4},
                                                                                  {"MAT3", 9},
                                                                                  {"MAT4", 16}}};
        const auto* type = inner("type").json.get_ptr<const std::string*>();
        for (const auto& [name, columns] : widths) {
            if (type != nullptr && *type == name) return columns;
        }
        refuse("type");
    }
};

Accessor::Sparse read_sparse(const StorageItem& sparse, const Rows& own) {
    const StorageItem numbers = sparse.inner("indices"), values = sparse.inner("values");
    const std::size_t count = sparse.size("count");
    return {
        {numbers.index("bufferView"), numbers.size("byteOffset", 0), numbers.component(), 1, count},
        {values.index("bufferView"), values.size("byteOffset", 0), own.component, own.width,
         count}};
}

}  // namespace

BufferView read_buffer_view(const nlohmann::json& item, std::size_t number, const Place& place) {
    constexpr std::size_t widest_stride = 252;
    const StorageItem source{item, "buffer view", number, place};
    const BufferView view{source.index("buffer"), source.size("byteOffset", 0),
                          source.size("byteLength"), source.size("byteStride", 0)};
    if (view.stride > widest_stride || view.stride % 4 != 0) source.refuse("byteStride");
    return view;
}

Accessor read_accessor(const nlohmann::json& item, std::size_t number, const Place& place) {
    const StorageItem source{item, "accessor", number, place};
    const nlohmann::json* view = source.find("bufferView");
    const nlohmann::json* normalised = source.find("normalized");
    Accessor accessor{
        {view == nullptr || *view == -1 ? -1 : source.index("bufferView"),
         source.size("byteOffset", 0), source.component(), source.width(), source.size("count")},
        normalised != nullptr && *normalised == true};
    if (source.find("sparse") != nullptr)
        accessor.sparse = read_sparse(source.inner("sparse"), accessor.rows);
    return accessor;
}

}  // namespace murk::gltf
