#pragma once

#include "import/gltf/accessor.hpp"

namespace murk::gltf {

struct DracoPrimitive {
    std::map<std::string, Table> attributes;
    std::vector<std::uint32_t> triangles;
};

/// Nothing for a primitive that is not compressed. Debian builds tinygltf without Draco.
std::optional<DracoPrimitive> decode_draco(Document& document, const tinygltf::Primitive& source);

}  // namespace murk::gltf
