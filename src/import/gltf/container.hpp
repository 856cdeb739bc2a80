// The wrappings of glTF data: GLB chunks and URIs.
#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk::gltf {

struct Chunks {
    ByteView json;
    ByteView binary;
};

/// A file that is not a GLB is all JSON. Throws a ContentError.
Chunks split_chunks(ByteView file, const Place& place);

std::optional<Bytes> decode_data_uri(std::string_view uri);
std::string decode_percents(std::string_view uri);

}  // namespace murk::gltf
