#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// `source` is the meshopt extension of a buffer view, and `compressed` the bytes that it names.
Bytes decode_meshopt(Document& document, const StorageItem& source, ByteView compressed);

}  // namespace murk::gltf
