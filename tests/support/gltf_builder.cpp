#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

constexpr int points_mode = 0;
constexpr int lines_mode = 1;
constexpr int triangles_mode = 4;

}  // namespace

GltfMaterial& GltfMaterial::colour(Vec4 colour) {
    colour_ = colour;
    return *this;
}

GltfMaterial& GltfMaterial::texture(int width, int height, const std::vector<Rgba8>& pixels) {
    image_ = png_bytes(width, height, pixels);
    return *this;
}

GltfMaterial& GltfMaterial::emission(Vec3 colour) {
    emission_ = colour;
    return *this;
}

GltfMaterial& GltfMaterial::alpha_mode(std::string mode) {
    alpha_mode_ = std::move(mode);
    return *this;
}

GltfMaterial& GltfMaterial::double_sided() {
    double_sided_ = true;
    return *this;
}

GltfMaterial& GltfMaterial::unlit() {
    unlit_ = true;
    return *this;
}

GltfMaterial& GltfMaterial::property(const std::string& key, Value value) {
    properties_[key] = std::move(value);
    return *this;
}

GltfObject& GltfObject::at(Vec3 position) {
    transform_.translation = position;
    return *this;
}

GltfObject& GltfObject::rotated(Quat rotation) {
    transform_.rotation = rotation;
    return *this;
}

GltfObject& GltfObject::scaled(Vec3 scale) {
    transform_.scale = scale;
    return *this;
}

GltfObject& GltfObject::parent(std::string name) {
    parent_ = std::move(name);
    return *this;
}

GltfObject& GltfObject::property(const std::string& key, Value value) {
    properties_[key] = std::move(value);
    return *this;
}

GltfObject& GltfObject::mesh_property(const std::string& key, Value value) {
    mesh_properties_[key] = std::move(value);
    return *this;
}

GltfObject& GltfObject::material(std::string name) {
    material_ = std::move(name);
    return *this;
}

GltfObject& GltfObject::paint(Vec3 colour) {
    paint_ = colour;
    return *this;
}

GltfObject& GltfObject::copy_of(std::string name) {
    original_ = std::move(name);
    return *this;
}

GltfObject& GltfObject::light(std::string type, float intensity, Vec3 colour, float range) {
    lamp_ = Lamp{std::move(type), intensity, colour, range};
    return *this;
}

GltfObject& GltfObject::camera(float fov) {
    fov_ = fov;
    return *this;
}

GltfObject& GltfObject::skin(std::vector<std::string> joints) {
    joints_ = std::move(joints);
    return *this;
}

GltfObject& GltfObject::bones(const glm::u16vec4& joints, Vec4 weights) {
    bones_ = {joints, weights};
    return *this;
}

GltfObject& GltfObject::shape_key(Vec3 offset, float weight) {
    shape_keys_.emplace_back(offset, weight);
    return *this;
}

GltfObject& GltfObject::triangle(Vec3 a, Vec3 b, Vec3 c) {
    return add(triangles_mode, {a, b, c}, {0, 1, 2});
}

GltfObject& GltfObject::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return add(triangles_mode, {a, b, c, d}, {0, 1, 2, 0, 2, 3});
}

GltfObject& GltfObject::floor(Vec2 min, Vec2 max, float height) {
    return quad({min.x, height, max.y}, {max.x, height, max.y}, {max.x, height, min.y},
                {min.x, height, min.y});
}

GltfObject& GltfObject::box(Vec3 min, Vec3 max) {
    const auto corner = [&](int bits) {
        return Vec3{bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z};
    };
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}}};
    for (const auto& [a, b, c, d] : faces) quad(corner(a), corner(b), corner(c), corner(d));
    return *this;
}

GltfObject& GltfObject::room(Vec3 min, Vec3 max) {
    return box({max.x, min.y, min.z}, {min.x, max.y, max.z});
}

GltfObject& GltfObject::edge(Vec3 a, Vec3 b) {
    return add(lines_mode, {a, b}, {0, 1});
}

GltfObject& GltfObject::point(Vec3 position) {
    return add(points_mode, {position}, {0});
}

GltfObject& GltfObject::add(int mode, const std::vector<Vec3>& corners,
                            const std::vector<int>& indices) {
    if (primitives_.empty() || primitives_.back().material != material_ ||
        primitives_.back().mode != mode) {
        primitives_.push_back({material_, mode});
    }
    Primitive& primitive = primitives_.back();
    for (const int index : indices) {
        primitive.indices.push_back(static_cast<std::uint32_t>(primitive.positions.size() + index));
    }
    const std::array<Vec2, 4> uvs{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        primitive.positions.push_back(corners[i]);
        primitive.uvs.push_back(uvs[i]);
        primitive.colours.push_back(paint_.value_or(Vec3{1}));
        primitive.joints.push_back(bones_.joints);
        primitive.weights.push_back(bones_.weights);
        if (mode != triangles_mode) continue;
        const Triangle face{corners[0], corners[1], corners[2]};
        primitive.normals.push_back(normalize_or(face.cross(), up));
    }
    return *this;
}

GltfObject& GltfBuilder::object(const std::string& name) {
    const auto found = std::ranges::find(objects_, name, &GltfObject::name_);
    if (found != objects_.end()) return *found;
    objects_.emplace_back().name_ = name;
    return objects_.back();
}

GltfMaterial& GltfBuilder::material(const std::string& name) {
    const auto found = std::ranges::find(materials_, name, &GltfMaterial::name_);
    if (found != materials_.end()) return *found;
    materials_.emplace_back().name_ = name;
    return materials_.back();
}

GltfBuilder& GltfBuilder::clip(std::string name, std::vector<GltfKeys> channels) {
    clips_.emplace_back(std::move(name), std::move(channels));
    return *this;
}

GltfBuilder& GltfBuilder::edit(std::function<void(nlohmann::json&)> change) {
    edits_.push_back(std::move(change));
    return *this;
}

}  // namespace murk::test
