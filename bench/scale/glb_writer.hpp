#pragma once

#include <span>

#include "core/file.hpp"
#include "core/math.hpp"

namespace murk::bench {

struct GlbPrimitive {
    int material = 0;
    std::vector<Vec3> positions, normals, colours;
    std::vector<Vec2> uvs;
    std::vector<std::uint32_t> indices;
};

/// Just enough of glTF for a generated level.
class GlbWriter {
public:
    /// Returns its number.
    int add_mesh(std::span<const GlbPrimitive> primitives);
    /// `members` is more of the node's JSON.
    void add_node(std::string_view name, Vec3 position, std::string_view members);
    /// `members` is more of the file's JSON, such as its materials.
    void write(const Path& file, std::string_view members) const;

private:
    template <class T>
    std::size_t add_accessor(const std::vector<T>& values, std::string_view members);

    std::string buffer_;
    std::vector<std::string> views_, accessors_, meshes_, nodes_, roots_;
};

}  // namespace murk::bench
