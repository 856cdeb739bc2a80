#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// Buffers and images are kept from tinygltf, which would load all of them, used or not, and give
/// up at the first that it could not read.
struct Parsed {
    tinygltf::Model model;
    std::vector<Resource> buffers;
    std::vector<Resource> images;
    std::vector<BufferView> views;
    std::vector<Accessor> accessors;
};

/// Throws a ContentError for anything but glTF 2.0 whose required extensions we know.
Parsed parse(ByteView json, const Place& place, Problems& problems);

}  // namespace murk::gltf
