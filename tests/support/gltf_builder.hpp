// Writes glTF files from code:
//
//     GltfBuilder gltf;
//     gltf.material("Stone").texture(2, 1, {{255, 0, 0}, {0, 0, 255}});
//     gltf.object("Floor").material("Stone").floor({-5, -5}, {5, 5});
//     gltf.object("Door").at({0, 0, -3}).box({0, 0, 0}, {1, 2, 0.1f}).property("entity", "door");
//     gltf.object("Lamp").at({0, 2, 0}).light("point", 500);
//     const Path file = gltf.write(scratch / "level.glb");
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <deque>
#include <functional>

#include "asset/model.hpp"
#include "asset/properties.hpp"
#include "core/file.hpp"

namespace murk::test {

/// An uncompressed PNG file. `pixels` start at the top left.
Bytes png_bytes(int width, int height, const std::vector<Rgba8>& pixels);

class GltfMaterial {
public:
    /// Linear, with alpha.
    GltfMaterial& colour(Vec4 colour);
    GltfMaterial& texture(int width, int height, const std::vector<Rgba8>& pixels);
    GltfMaterial& emission(Vec3 colour);
    /// "MASK" or "BLEND".
    GltfMaterial& alpha_mode(std::string mode);
    GltfMaterial& double_sided();
    GltfMaterial& unlit();
    GltfMaterial& property(const std::string& key, Value value);
    GltfMaterial& property(const std::string& key, std::same_as<int> auto value) {
        return property(key, 1.0 * value);
    }

private:
    friend class GltfBuilder;
    friend class GltfWriter;

    std::string name_;
    Vec4 colour_{1};
    Bytes image_;
    Vec3 emission_;
    std::string alpha_mode_ = "OPAQUE";
    bool double_sided_ = false;
    bool unlit_ = false;
    Properties properties_;
};

/// A node. Shapes are in its own space, and take the material, paint and bones last set.
class GltfObject {
public:
    GltfObject& at(Vec3 position);
    GltfObject& rotated(Quat rotation);
    GltfObject& scaled(Vec3 scale);
    GltfObject& parent(std::string name);
    GltfObject& property(const std::string& key, Value value);
    GltfObject& property(const std::string& key, std::same_as<int> auto value) {
        return property(key, 1.0 * value);
    }
    GltfObject& mesh_property(const std::string& key, Value value);

    GltfObject& material(std::string name);
    /// A linear vertex colour.
    GltfObject& paint(Vec3 colour);
    /// Counter-clockwise from the front. A quad's corners have UVs (0,1), (1,1), (1,0) and (0,0).
    GltfObject& triangle(Vec3 a, Vec3 b, Vec3 c);
    GltfObject& quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    /// Faces up. The corners are x and z.
    GltfObject& floor(Vec2 min, Vec2 max, float height = 0);
    GltfObject& box(Vec3 min, Vec3 max);
    /// A box that faces inwards.
    GltfObject& room(Vec3 min, Vec3 max);
    GltfObject& edge(Vec3 a, Vec3 b);
    GltfObject& point(Vec3 position);
    /// Shows another object's mesh.
    GltfObject& copy_of(std::string name);

    /// "point", "spot" or "directional", in candela or lux. Lights and cameras point along -Z.
    GltfObject& light(std::string type, float intensity, Vec3 colour = Vec3{1}, float range = 0);
    /// `fov` is vertical, in degrees.
    GltfObject& camera(float fov);

    /// Binds the mesh to these objects as they stand.
    GltfObject& skin(std::vector<std::string> joints);
    GltfObject& bones(const glm::u16vec4& joints, Vec4 weights = {1, 0, 0, 0});
    /// A morph target that moves every vertex alike.
    GltfObject& shape_key(Vec3 offset, float weight = 0);

private:
    friend class GltfBuilder;
    friend class GltfWriter;

    struct Primitive {
        std::string material;
        int mode = 0;
        std::vector<Vec3> positions;
        std::vector<Vec3> normals;
        std::vector<Vec2> uvs;
        std::vector<Vec3> colours;
        std::vector<glm::u16vec4> joints;
        std::vector<Vec4> weights;
        std::vector<std::uint32_t> indices;
    };
    struct Lamp {
        std::string type;
        float intensity = 0;
        Vec3 colour;
        float range = 0;
    };

    GltfObject& add(int mode, const std::vector<Vec3>& corners, const std::vector<int>& indices);

    std::string name_;
    NodeTransform transform_;
    std::string parent_;
    Properties properties_;
    Properties mesh_properties_;
    std::vector<Primitive> primitives_;
    std::string original_;
    std::string material_;
    std::optional<Vec3> paint_;
    JointWeights bones_{{}, {1, 0, 0, 0}};
    std::optional<Lamp> lamp_;
    float fov_ = 0;
    std::vector<std::string> joints_;
    std::vector<std::pair<Vec3, float>> shape_keys_;
};

/// One channel of a clip.
struct GltfKeys {
    std::string object;
    std::string path;  // "translation", "rotation", "scale" or "weights"
    std::vector<float> times;
    std::vector<float> values;
    std::string interpolation = "LINEAR";
};

class GltfBuilder {
public:
    /// Each makes one of this name, or returns the one already made.
    GltfObject& object(const std::string& name);
    GltfMaterial& material(const std::string& name);

    GltfBuilder& clip(std::string name, std::vector<GltfKeys> channels);
    /// Changes the finished JSON, for whatever the builder cannot say.
    GltfBuilder& edit(std::function<void(nlohmann::json&)> change);

    /// A .gltf has its buffer embedded; anything else is a GLB. Makes any folders on the way.
    Path write(const Path& path) const;

private:
    friend class GltfWriter;

    std::deque<GltfObject> objects_;
    std::deque<GltfMaterial> materials_;
    std::vector<std::pair<std::string, std::vector<GltfKeys>>> clips_;
    std::vector<std::function<void(nlohmann::json&)>> edits_;
};

}  // namespace murk::test
