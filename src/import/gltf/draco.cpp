#include <draco/compression/decode.h>

#include "import/gltf/accessor.hpp"

namespace murk::gltf {
namespace {

std::unique_ptr<draco::Mesh> decompress(ByteView bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(text_of(bytes).data(), bytes.size());
    try {
        auto mesh = draco::Decoder{}.DecodeMeshFromBuffer(&buffer);
        return mesh.ok() ? std::move(mesh).value() : nullptr;
    } catch (const std::exception&) {  // a damaged count can ask for more memory than there is
        return nullptr;
    }
}

Table draco_table(Document& document, draco::Mesh& mesh, int id) {
    const int found = id < 0 ? -1 : mesh.GetAttributeIdByUniqueId(id);
    if (found < 0) document.damaged("its Draco data lacks an attribute");
    draco::PointAttribute& attribute = *mesh.attribute(found);
    attribute.set_normalized(false);  // the accessor decides
    const int width = attribute.num_components();
    if (width < 1 || width > 4) document.damaged("its Draco data is damaged");

    Table table{static_cast<std::size_t>(width)};
    document.spend(mesh.num_points() * table.width);
    table.values.resize(mesh.num_points() * table.width);
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex value = attribute.mapped_index(draco::PointIndex{point});
        if (value.value() >= attribute.size() ||
            !attribute.ConvertValue(value, &table.values[point * table.width])) {
            document.damaged("its Draco data is damaged");
        }
    }
    return table;
}

}  // namespace

std::optional<DracoPrimitive> decode_draco(Document& document, const Json& source) {
    const Json& compressed = extension(source, "KHR_draco_mesh_compression");
    if (!compressed.is_object()) return std::nullopt;
    const auto mesh = decompress(document.view_bytes(index_in(member(compressed, "bufferView"))));
    if (!mesh) document.damaged("its Draco data is damaged");

    DracoPrimitive primitive;
    for (const auto& attribute : member(source, "attributes").items()) {
        const Json& id = member(compressed, "attributes", attribute.key().c_str());
        if (id.is_null()) continue;
        Table& table = primitive.attributes[attribute.key()];
        table = draco_table(document, *mesh, index_in(id));
        normalise(document, index_in(attribute.value()), table);
    }
    document.spend(std::size_t{mesh->num_faces()} * 3);
    for (std::uint32_t face = 0; face < mesh->num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh->face(draco::FaceIndex{face})) {
            primitive.triangles.push_back(corner.value());
        }
    }
    return primitive;
}

}  // namespace murk::gltf
