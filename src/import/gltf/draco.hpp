#pragma once

#include "import/gltf/accessor.hpp"

namespace murk::gltf {

struct DracoPrimitive {
    std::map<std::string, Table> attributes;
    std::vector<std::uint32_t> triangles;
};

/// Nothing for a primitive that is not compressed.
std::optional<DracoPrimitive> decode_draco(Document& document, const Json& source);

}  // namespace murk::gltf
