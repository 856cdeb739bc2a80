// The readers of the parts of a scene, each of which builds on those above it.
#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// How a material reads a primitive's UVs.
struct UvMapping {
    int set = 0;
    Mat3 transform{1};
};

struct UsedMaterial {
    int index = 0;  // into SourceScene::materials
    UvMapping mapping;
};

/// Reads each material and image when it is first used, so that unused ones cost nothing.
class MaterialReader {
public:
    MaterialReader(Document& document, std::vector<SourceMaterial>& materials)
        : document_(document), materials_(materials) {}

    /// -1 is the default material.
    UsedMaterial use(int material);

private:
    SourceMaterial read(const Json& source, UvMapping& mapping);
    /// Both take a material's reference to a texture, such as its `baseColorTexture`.
    [[nodiscard]] UvMapping mapping_of(const Json& use) const;
    Ref<Image> image_of(const Json& use);
    Image load_image(const Json& source);

    Document& document_;
    std::vector<SourceMaterial>& materials_;
    std::map<int, UsedMaterial> used_;
    std::map<int, Ref<Image>> images_;
    std::size_t pixels_loaded_ = 0;
};

SourceMesh read_mesh(Document& document, MaterialReader& materials, int mesh);

SourceLight read_light(const Document& document, int light);
/// Takes from `node` the properties that describe its camera. They win over the camera's own.
SourceCamera read_camera(Document& document, int camera, SourceNode& node);

SourcePlateLight read_plate_light(Document& document);

/// Adds the nodes of the default scene, and the meshes, materials, lights and cameras that they
/// use. Returns where each of the file's nodes went, or -1. Skins keep the file's numbers.
std::vector<int> read_nodes(Document& document, SourceScene& scene);

/// Both follow `read_nodes`, and take what it returned as `placed`.
void read_skins(Document& document, const std::vector<int>& placed, SourceScene& scene);
void read_clips(Document& document, const std::vector<int>& placed, SourceScene& scene);

}  // namespace murk::gltf
