#include "scale/glb_writer.hpp"

#include "core/format.hpp"

namespace murk::bench {
namespace {

std::string json_list(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) list += (list.empty() ? "" : ",") + item;
    return "[" + list + "]";
}

std::string json_list(Vec3 v) {
    return format_text("[{},{},{}]", v.x, v.y, v.z);
}

}  // namespace

template <class T>
std::size_t GlbWriter::add_accessor(const std::vector<T>& values, std::string_view members) {
    const std::size_t size = values.size() * sizeof(T);
    views_.push_back(
        format_text(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", buffer_.size(), size));
    buffer_.append(reinterpret_cast<const char*>(values.data()), size);
    accessors_.push_back(format_text(R"({{"bufferView":{},"count":{},{}}})", views_.size() - 1,
                                     values.size(), members));
    return accessors_.size() - 1;
}

int GlbWriter::add_mesh(std::span<const GlbPrimitive> primitives) {
    constexpr std::string_view triples = R"("componentType":5126,"type":"VEC3")";
    std::vector<std::string> written;
    for (const GlbPrimitive& part : primitives) {
        Aabb box;
        for (const Vec3& position : part.positions) box.add(position);
        const std::size_t first =
            add_accessor(part.positions, format_text(R"({},"min":{},"max":{})", triples,
                                                     json_list(box.min), json_list(box.max)));
        add_accessor(part.normals, triples);
        add_accessor(part.colours, triples);
        add_accessor(part.uvs, R"("componentType":5126,"type":"VEC2")");
        add_accessor(part.indices, R"("componentType":5125,"type":"SCALAR")");
        written.push_back(format_text(R"({{"attributes":{{"POSITION":{},"NORMAL":{},"COLOR_0":{},)"
                                      R"("TEXCOORD_0":{}}},"indices":{},"material":{}}})",
                                      first, first + 1, first + 2, first + 3, first + 4,
                                      part.material));
    }
    meshes_.push_back(format_text(R"({{"primitives":{}}})", json_list(written)));
    return static_cast<int>(meshes_.size()) - 1;
}

void GlbWriter::add_node(std::string_view name, Vec3 position, std::string_view members) {
    roots_.push_back(std::to_string(nodes_.size()));
    nodes_.push_back(format_text(R"({{"name":"{}_{}","translation":{},{}}})", name, nodes_.size(),
                                 json_list(position), members));
}

void GlbWriter::write(const Path& file, std::string_view members) const {
    std::string json = format_text(
        R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":{}}}],"nodes":{},)"
        R"("meshes":{},"accessors":{},"bufferViews":{},"buffers":[{{"byteLength":{}}}],{}}})",
        json_list(roots_), json_list(nodes_), json_list(meshes_), json_list(accessors_),
        json_list(views_), buffer_.size(), members);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t number) {
        return std::string{reinterpret_cast<const char*>(&number), 4};
    };
    constexpr std::size_t headers = 28;
    std::ofstream{file, std::ios::binary}
        << "glTF" << word(2) << word(headers + json.size() + buffer_.size()) << word(json.size())
        << "JSON" << json << word(buffer_.size()) << "BIN" << '\0' << buffer_;
}

}  // namespace murk::bench
