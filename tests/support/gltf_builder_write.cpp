#include <nlohmann/json.hpp>

#include "support/gltf_builder.hpp"

namespace murk::test {

/// Lays a builder's contents out as JSON and one buffer.
class GltfWriter {
public:
    using Json = nlohmann::json;

    explicit GltfWriter(const GltfBuilder& builder) : builder_(builder) {
        root_["asset"]["version"] = "2.0";
        root_["scene"] = 0;
        root_["scenes"][0]["nodes"] = Json::array();
        for (const GltfMaterial& material : builder.materials_) add_material(material);
        for (const GltfObject& object : builder.objects_) add_node(object);
        for (std::size_t i = 0; i < builder.objects_.size(); ++i) link_node(i);
        for (const auto& [name, channels] : builder.clips_) add_clip(name, channels);
    }

    std::string text() {
        if (!buffer_.empty()) {
            root_["buffers"][0]["uri"] = "data:application/octet-stream;base64," + base64(buffer_);
        }
        return finish(1);
    }

    std::string binary() {
        std::string json = finish(-1);
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks = word(json.size()) + "JSON" + json + word(buffer_.size()) +
                                   std::string{"BIN\0", 4} + buffer_;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    static std::string word(std::size_t value) {
        return std::string{text_of(to_bytes(static_cast<std::uint32_t>(value)))};
    }

    static std::string base64(std::string_view bytes) {
        constexpr std::string_view digits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::string text;
        for (std::size_t at = 0; at < bytes.size(); at += 3) {
            const ByteView group = bytes_of(bytes.substr(at, 3));
            std::uint32_t bits = 0;
            for (std::size_t i = 0; i < group.size(); ++i) bits |= group[i] << (16 - 8 * i);
            for (std::size_t i = 0; i < 4; ++i) {
                text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
            }
        }
        return text;
    }

    static std::size_t append(Json& list, Json item) {
        list.push_back(std::move(item));
        return list.size() - 1;
    }

    template <glm::length_t N>
    static Json list(glm::vec<N, float> vector) {
        return std::vector<float>(&vector.x, &vector.x + N);
    }

    static Json named(const std::string& name, const Properties& properties = {}) {
        Json item;
        item["name"] = name;
        for (const auto& [key, value] : properties) {
            item["extras"][key] = std::visit([](const auto& held) { return Json(held); }, value);
        }
        return item;
    }

    template <class Item>
    static std::size_t index_of(const std::deque<Item>& items, const std::string& name) {
        const auto found = std::ranges::find(items, name, &Item::name_);
        if (found == items.end()) throw std::invalid_argument{"nothing is named " + name};
        return found - items.begin();
    }

    std::string finish(int indent) {
        if (!buffer_.empty()) root_["buffers"][0]["byteLength"] = buffer_.size();
        for (const auto& change : builder_.edits_) change(root_);
        return root_.dump(indent);
    }

    std::size_t add_view(const void* data, std::size_t size) {
        Json view;
        view["buffer"] = 0;
        view["byteOffset"] = buffer_.size();
        view["byteLength"] = size;
        buffer_.append(static_cast<const char*>(data), size);
        buffer_.resize((buffer_.size() + 3) / 4 * 4);
        return append(root_["bufferViews"], view);
    }

    template <class T>
    std::size_t add_accessor(const std::vector<T>& items, const char* type, int component = 5126) {
        Json accessor;
        accessor["bufferView"] = add_view(items.data(), items.size() * sizeof(T));
        accessor["componentType"] = component;
        accessor["count"] = items.size();
        accessor["type"] = type;
        return append(root_["accessors"], accessor);
    }

    void add_material(const GltfMaterial& source) {
        Json material = named(source.name_, source.properties_);
        material["pbrMetallicRoughness"]["baseColorFactor"] = list(source.colour_);
        material["emissiveFactor"] = list(source.emission_);
        material["alphaMode"] = source.alpha_mode_;
        material["doubleSided"] = source.double_sided_;
        if (source.unlit_) material["extensions"]["KHR_materials_unlit"] = Json::object();
        if (!source.image_.empty()) {
            Json image = named(source.name_);
            image["mimeType"] = "image/png";
            image["bufferView"] = add_view(source.image_.data(), source.image_.size());
            Json texture;
            texture["source"] = append(root_["images"], image);
            material["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
                append(root_["textures"], texture);
        }
        root_["materials"].push_back(material);
    }

    Json primitive_of(const GltfObject& object, const GltfObject::Primitive& source) {
        Json primitive;
        primitive["mode"] = source.mode;
        if (!source.material.empty()) {
            primitive["material"] = index_of(builder_.materials_, source.material);
        }
        Json& attributes = primitive["attributes"];
        attributes["POSITION"] = add_accessor(source.positions, "VEC3");
        primitive["indices"] = add_accessor(source.indices, "SCALAR", 5125);
        attributes["TEXCOORD_0"] = add_accessor(source.uvs, "VEC2");
        if (!source.normals.empty()) attributes["NORMAL"] = add_accessor(source.normals, "VEC3");
        if (object.paint_) attributes["COLOR_0"] = add_accessor(source.colours, "VEC3");
        if (!object.joints_.empty()) {
            attributes["JOINTS_0"] = add_accessor(source.joints, "VEC4", 5123);
            attributes["WEIGHTS_0"] = add_accessor(source.weights, "VEC4");
        }
        for (const auto& [offset, weight] : object.shape_keys_) {
            Json target;
            target["POSITION"] = add_accessor(std::vector(source.positions.size(), offset), "VEC3");
            primitive["targets"].push_back(target);
        }
        return primitive;
    }

    std::size_t add_mesh(const GltfObject& object) {
        Json mesh = named(object.name_, object.mesh_properties_);
        for (const GltfObject::Primitive& primitive : object.primitives_) {
            mesh["primitives"].push_back(primitive_of(object, primitive));
        }
        for (const auto& [offset, weight] : object.shape_keys_) mesh["weights"].push_back(weight);
        return append(root_["meshes"], mesh);
    }

    std::size_t add_light(const std::string& name, const GltfObject::Lamp& lamp) {
        Json light = named(name);
        light["type"] = lamp.type;
        light["intensity"] = lamp.intensity;
        light["color"] = list(lamp.colour);
        if (lamp.range > 0) light["range"] = lamp.range;
        if (lamp.type == "spot") light["spot"]["outerConeAngle"] = pi / 4;
        return append(root_["extensions"]["KHR_lights_punctual"]["lights"], light);
    }

    std::size_t add_camera(const GltfObject& object) {
        Json camera = named(object.name_);
        camera["type"] = "perspective";
        camera["perspective"]["yfov"] = glm::radians(object.fov_);
        camera["perspective"]["znear"] = 0.1;
        return append(root_["cameras"], camera);
    }

    [[nodiscard]] Mat4 world_of(const GltfObject& object) const {
        Mat4 local = object.transform_.matrix();
        if (object.parent_.empty()) return local;
        return world_of(builder_.objects_[index_of(builder_.objects_, object.parent_)]) * local;
    }

    std::size_t add_skin(const GltfObject& object) {
        Json skin;
        std::vector<Mat4> inverse_binds;
        for (const std::string& name : object.joints_) {
            const std::size_t joint = index_of(builder_.objects_, name);
            skin["joints"].push_back(joint);
            inverse_binds.push_back(glm::inverse(world_of(builder_.objects_[joint])) *
                                    world_of(object));
        }
        skin["inverseBindMatrices"] = add_accessor(inverse_binds, "MAT4");
        return append(root_["skins"], skin);
    }

    void add_node(const GltfObject& object) {
        Json node = named(object.name_, object.properties_);
        const Quat turn = object.transform_.rotation;
        node["translation"] = list(object.transform_.translation);
        node["rotation"] = list(Vec4{turn.x, turn.y, turn.z, turn.w});
        node["scale"] = list(object.transform_.scale);
        if (!object.primitives_.empty()) node["mesh"] = add_mesh(object);
        if (!object.joints_.empty()) node["skin"] = add_skin(object);
        if (object.fov_ > 0) node["camera"] = add_camera(object);
        if (object.lamp_) {
            node["extensions"]["KHR_lights_punctual"]["light"] =
                add_light(object.name_, *object.lamp_);
        }
        root_["nodes"].push_back(node);
    }

    void link_node(std::size_t index) {
        const GltfObject& object = builder_.objects_[index];
        Json& nodes = root_["nodes"];
        if (!object.original_.empty()) {
            nodes[index]["mesh"] = nodes[index_of(builder_.objects_, object.original_)]["mesh"];
        }
        Json& siblings = object.parent_.empty()
                             ? root_["scenes"][0]["nodes"]
                             : nodes[index_of(builder_.objects_, object.parent_)]["children"];
        siblings.push_back(index);
    }

    void add_clip(const std::string& name, const std::vector<GltfKeys>& channels) {
        Json clip = named(name);
        for (const GltfKeys& keys : channels) {
            Json sampler;
            sampler["interpolation"] = keys.interpolation;
            sampler["input"] = add_accessor(keys.times, "SCALAR");
            sampler["output"] = add_accessor(keys.values, "SCALAR");
            if (keys.path != "weights") {
                const bool turns = keys.path == "rotation";
                root_["accessors"].back()["type"] = turns ? "VEC4" : "VEC3";
                root_["accessors"].back()["count"] = keys.values.size() / (turns ? 4 : 3);
            }
            Json channel;
            channel["sampler"] = append(clip["samplers"], sampler);
            channel["target"]["node"] = index_of(builder_.objects_, keys.object);
            channel["target"]["path"] = keys.path;
            clip["channels"].push_back(channel);
        }
        root_["animations"].push_back(clip);
    }

    const GltfBuilder& builder_;
    Json root_;
    std::string buffer_;
};

Path GltfBuilder::write(const Path& path) const {
    GltfWriter writer{*this};
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary}
        << (extension_of(path) == ".gltf" ? writer.text() : writer.binary());
    return path;
}

}  // namespace murk::test
