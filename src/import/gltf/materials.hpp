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
    struct TextureUse {
        int texture = -1;
        int uv_set = 0;
        const tinygltf::Value* transform = nullptr;
    };

    SourceMaterial read(const tinygltf::Material& source, UvMapping& mapping);
    [[nodiscard]] UvMapping mapping_of(const TextureUse& use) const;
    Ref<Image> image_of(int texture);
    Image load_image(const Resource& resource);

    Document& document_;
    std::vector<SourceMaterial>& materials_;
    std::map<int, UsedMaterial> used_;
    std::map<int, Ref<Image>> images_;
    std::size_t pixels_loaded_ = 0;
};

}  // namespace murk::gltf
