#include <meshoptimizer.h>

#include "import/gltf/document.hpp"

namespace murk::gltf {
namespace {

using MeshoptDecoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);

// The library asserts what these two functions check.

MeshoptDecoder meshopt_decoder(const StorageItem& source, std::size_t count, std::size_t stride) {
    const std::string_view mode = text_in(member(source.json, "mode"));
    if (mode == "ATTRIBUTES") {
        if (stride == 0 || stride % 4 != 0 || stride > 256) source.refuse("byteStride");
        return meshopt_decodeVertexBuffer;
    }
    if (mode != "TRIANGLES" && mode != "INDICES") source.refuse("mode");
    if (stride != 2 && stride != 4) source.refuse("byteStride");
    if (mode == "INDICES") return meshopt_decodeIndexSequence;
    if (count % 3 != 0) source.refuse("count");
    return meshopt_decodeIndexBuffer;
}

void undo_meshopt_filter(const StorageItem& source, Bytes& bytes, std::size_t stride) {
    const std::string_view filter = text_in(member(source.json, "filter"));
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), bytes.size() / stride, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), bytes.size() / stride, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), bytes.size() / stride, stride);
    } else if (!filter.empty() && filter != "NONE") {
        source.refuse("filter");
    }
}

}  // namespace

Bytes decode_meshopt(Document& document, const StorageItem& source, ByteView compressed) {
    const std::size_t count = source.index("count"), stride = source.size("byteStride");
    const MeshoptDecoder decode = meshopt_decoder(source, count, stride);
    document.spend(count * stride / 2);
    Bytes bytes(count * stride);
    if (decode(bytes.data(), count, stride, compressed.data(), compressed.size()) != 0) {
        document.refuse(
            "its meshopt data is damaged, or of a later version; export it uncompressed or with "
            "EXT_meshopt_compression");
    }
    undo_meshopt_filter(source, bytes, stride);
    return bytes;
}

}  // namespace murk::gltf
